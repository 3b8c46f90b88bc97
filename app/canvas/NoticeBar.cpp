#include "app/canvas/NoticeBar.h"

#include "app/actions/Icons.h"
#include "app/controls/Labels.h"
#include "app/document/PictureWatcher.h"
#include "app/document/Problems.h"
#include "app/support/Conversions.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace rehearsal {

NoticeBar::NoticeBar(Document& document, QWidget* parent)
    : QFrame(parent)
    , m_document(document)
    , m_text(plainLabel())
    , m_locate(new QPushButton(tr("Locate…")))
    , m_fit(new QPushButton(tr("Keep Every Cell's Picture")))
{
    setBackgroundRole(QPalette::Button);
    setAutoFillBackground(true);
    auto* sign = new QLabel;
    sign->setPixmap(icon("exclamation-triangle-fill", warningColor).pixmap(16));
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon("x-lg"));
    dismiss->setAutoRaise(true);
    dismiss->setToolTip(tr("Dismiss"));
    m_locate->setObjectName("locate");
    m_text->setObjectName("notice");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(sign);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_locate);
    layout->addWidget(m_fit);
    layout->addWidget(dismiss);
    m_fit->setObjectName("fit");
    connect(m_fit, &QPushButton::clicked, this, [this] { fitSheets(m_document, m_outgrown); });

    connect(m_locate, &QPushButton::clicked, this, [this] { Q_EMIT locateRequested(toQt(m_missing.front().file)); });
    connect(dismiss, &QToolButton::clicked, this, [this] {
        m_dismissed = m_shown;
        hide();
    });
    // Looking at every path takes a while on a large level, so it waits for a pause in the editing.
    m_soon.setSingleShot(true);
    m_soon.setInterval(150);
    connect(&m_soon, &QTimer::timeout, this, &NoticeBar::refresh);
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (!changes.onlyCells())
            m_soon.start();
    });
    refresh();
}

void NoticeBar::refresh()
{
    m_shown = m_missing = missingFiles(m_document.level(), m_document.images());
    m_outgrown = outgrownSheets(m_document.level(), m_document.images());
    for (const FitTileset& fit : m_outgrown) {
        const std::string& picture =
            m_document.level().tilesetOf(*m_document.level().findTileset(fit.tileset))->image.source.target();
        m_shown.push_back(
            {say("Notices", "the picture is now %1 × %2 pixels, which is not what its tileset was made for")
                 .arg(fit.grid.image.x)
                 .arg(fit.grid.image.y),
             picture});
    }
    m_fit->setHidden(m_outgrown.empty());
    m_shown.insert(m_shown.end(), m_document.store().warnings().begin(), m_document.store().warnings().end());
    setHidden(m_shown.empty() || m_shown == m_dismissed);
    if (m_shown.empty())
        return;

    constexpr std::size_t mostInTooltip = 20;
    QStringList all;
    for (const Error& notice : std::span(m_shown).first(std::min(m_shown.size(), mostInTooltip)))
        all.append(translated(notice));
    const Error& first = m_shown.front();
    const QString text = translated(Error{first.cause, fileNameOf(first.file), first.line});
    m_text->setText(m_shown.size() == 1 ? text : tr("%1 (and %2 more)").arg(text, QString::number(m_shown.size() - 1)));
    m_text->setToolTip(plainTooltip(all.join(u'\n')));
    m_locate->setHidden(m_missing.empty());
}

} // namespace rehearsal
