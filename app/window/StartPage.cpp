#include "app/window/StartPage.h"

#include "app/actions/Icons.h"
#include "app/controls/Labels.h"
#include "app/support/Conversions.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLayout>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPainter>
#include <QPixmap>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

constexpr QSize pictureSize(168, 112);

QPixmap pictureOf(Document& sample, qreal ratio)
{
    const Level& level = sample.level();
    const QRectF bounds = toQt(pictureBounds(level));
    const double scale = std::max(pictureSize.width() / bounds.width(), pictureSize.height() / bounds.height());
    QImage picture(pictureSize * ratio, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(ratio);
    picture.fill(toQt(level.map().background.value_or(Color{0xff000000})));
    QPainter painter(&picture);
    painter.scale(scale, scale);
    sample.painter().paintLevel(painter, level, sample.bench().index(), {.area = fromQt(bounds), .markers = false});
    painter.end();
    return QPixmap::fromImage(picture);
}

QToolButton* buttonFor(QAction* action, const QString& text, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("start ") + action->objectName());
    button->setIcon(action->icon());
    button->setText(text);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonTextUnderIcon);
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

StartPage::StartPage(Session& session, const Actions& actions, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_recent(new QListWidget)
{
    QLabel* title = boldLabel(QApplication::applicationDisplayName());
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2.2);
    title->setFont(large);

    auto* making = new QHBoxLayout;
    for (const auto& [id, text] :
         {std::pair("file.newTopDown", tr("New Top-down")), std::pair("file.newPlatformer", tr("New Platformer")),
          std::pair("file.new", tr("New…")), std::pair("file.open", tr("Open…"))}) {
        QToolButton* button = buttonFor(actions.action(id), u' ' + text, Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumHeight(34);
        making->addWidget(button);
    }
    auto* samples = new QHBoxLayout;
    for (const auto& [name, text] :
         {std::pair("meadow", tr("Meadow")), std::pair("vault", tr("Stealth")), std::pair("hills", tr("Platformer"))}) {
        QToolButton* button =
            buttonFor(actions.action((std::string("file.") + name)), text, Qt::ToolButtonTextUnderIcon);
        button->setIconSize(pictureSize);
        samples->addWidget(m_samples[toQt(name)] = button);
    }
    m_recent->setObjectName("recent");
    m_recent->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_recent->setAccessibleName(tr("Recent levels"));
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_recent, signal, this,
                [this](const QListWidgetItem* item) { m_session.open(item->data(Qt::UserRole).toString()); });
    // Later, since opening a level from the list changes the list.
    connect(&session, &Session::recentFilesChanged, this, &StartPage::listRecentFiles, Qt::QueuedConnection);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(title);
    column->addWidget(hintLabel(tr("The characters play the level while you edit it.")));
    column->addSpacing(6);
    column->addLayout(making);
    column->addSpacing(6);
    column->addWidget(boldLabel(tr("Samples")));
    column->addLayout(samples);
    column->addWidget(boldLabel(tr("Recent")));
    column->addWidget(m_recent, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 24, 12, 24);
    layout->addStretch();
    layout->addLayout(column);
    layout->addStretch();
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(1, 1);
    listRecentFiles();
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    // Only if it is still there once the levels that the program was started with have opened.
    QTimer::singleShot(0, this, [this] {
        for (const auto waiting = isVisible() ? std::exchange(m_samples, {}) : decltype(m_samples)();
             const QString& name : waiting.keys()) {
            const QString path = QStringLiteral(":/samples/%1.tmx").arg(name);
            Waiter unseen;
            if (const auto sample =
                    Document::open(path, m_session.files().read(path.toStdString()), m_session.files(), unseen))
                waiting[name]->setIcon(pictureOf(**sample, devicePixelRatio()));
        }
    });
}

void StartPage::listRecentFiles()
{
    m_recent->clear();
    for (const QString& path : m_session.recentFiles()) {
        const QFileInfo file(path);
        (new QListWidgetItem(icon("map"), tr("%1  —  %2").arg(file.fileName(), QDir::toNativeSeparators(file.path())),
                             m_recent))
            ->setData(Qt::UserRole, path);
    }
    if (m_recent->count() == 0)
        (new QListWidgetItem(tr("Levels that you open or save are listed here."), m_recent))->setFlags({});
}

} // namespace rehearsal
