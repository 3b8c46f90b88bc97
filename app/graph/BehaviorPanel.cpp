#include "app/graph/BehaviorPanel.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QHBoxLayout>
#include <QLayoutItem>
#include <QPushButton>
#include <QSplitter>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

/// More signals than this are in a menu.
constexpr int mostSignalButtons = 4;

QPushButton* buttonFor(QAction* action)
{
    auto* button = new QPushButton(action->iconText());
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

BehaviorPanel::BehaviorPanel(const Actions& actions, QWidget* parent)
    : PlaybackPanel(parent)
    , m_title(boldLabel())
    , m_remark(new LineLabel)
    , m_new(buttonFor(actions.action("behavior.new")))
    , m_unique(buttonFor(actions.action("behavior.makeUnique")))
    , m_signals(new QHBoxLayout)
    , m_view(new GraphView)
    , m_details(new DetailsForm)
    , m_pulse(new PulseBox)
{
    m_pulseSoon.setSingleShot(true);
    connect(&m_pulseSoon, &QTimer::timeout, this, &BehaviorPanel::showPulse);
    connect(m_details, &DetailsForm::finished, m_view, qOverload<>(&QWidget::setFocus));
    m_view->addAction(actions.action("edit.cancel"));
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this, &actions](QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        actions.addTo(*menu, {"behavior.addState", "behavior.pauseOnEntry", nullptr, "edit.cut", "edit.copy",
                              "edit.paste", "edit.duplicate", "edit.delete"});
        menu->popup(m_view->mapToGlobal(at));
    });

    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader(actions));
    column->addWidget(m_view, 1);
    column->addWidget(m_pulse);
    auto* splitter = new QSplitter;
    splitter->addWidget(upper);
    splitter->addWidget(m_details);
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({600, 300});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

BehaviorPanel::~BehaviorPanel()
{
    // A field that loses the focus as it goes would otherwise run a command.
    for (QObject* child : m_details->findChildren<QObject*>())
        child->disconnect(m_details);
}

QLayout* BehaviorPanel::makeHeader(const Actions& actions)
{
    m_title->setWordWrap(false);
    m_remark->setObjectName("behaviorRemark");
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    m_signals->setSpacing(2);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 2, 2, 2);
    header->setSpacing(8);
    header->addWidget(m_title);
    header->addWidget(m_remark, 1);
    header->addWidget(m_new);
    header->addWidget(m_unique);
    header->addLayout(m_signals);
    header->addWidget(actionBar(actions, {"behavior.addState", "behavior.pauseOnEntry", "behavior.fit"}));
    return header;
}

void BehaviorPanel::showPlayback()
{
    m_details->setRows({});
    m_view->setBench(nullptr);
    m_bench.reset();
    if (document()) {
        m_view->setBench(&m_bench.emplace(document()->bench()));
        m_bench->onChange = [this] { showGraph(); };
        m_bench->onQuestion = [this](GraphBench::Question question) {
            m_details->begin(question == GraphBench::Question::Name ? "name" : "when");
        };
        // Not with each move of a drag, since it looks at every object.
        connect(document(), &Document::stepped, this, &BehaviorPanel::refresh);
        connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
            if (changes.behaviorFiles)
                refresh();
        });
        connect(playback(), &Playback::watchedChanged, this, &BehaviorPanel::refresh);
        connect(playback(), &Playback::changed, this, &BehaviorPanel::showPulse);
        connect(playback(), &Playback::advanced, this, [this] {
            if (!m_pulseSoon.isActive())
                m_pulseSoon.start(playback()->isPlaying() ? 100 : 0);
        });
    }
    refresh();
    showGraph();
}

void BehaviorPanel::showEvent(QShowEvent* event)
{
    PlaybackPanel::showEvent(event);
    refresh();
}

void BehaviorPanel::refresh()
{
    if (m_bench && isVisible())
        m_bench->show(playback()->watched().empty() ? m_bench->character() : playback()->watched()[0]);
}

void BehaviorPanel::showGraph()
{
    const bool has = m_bench && m_bench->bench().level().placeOf(m_bench->character());
    const QString character =
        has ? translated(nameOf(document()->level(), ObjectIds{m_bench->character()})) : QString();
    const QString file = has ? toQt(stemOf(m_bench->file().target())) : QString();
    const int sharers = has ? static_cast<int>(m_bench->sharers().size()) : 0;
    m_title->setText(fontMetrics().elidedText(character.simplified(), Qt::ElideRight, 160));
    m_remark->setText(!has                 ? tr("Select a character to see its behaviour.")
                      : file.isEmpty()     ? tr("has no behaviour.")
                      : m_bench->failure() ? translated(m_bench->failure().value_or(Error()))
                      : sharers > 1        ? tr("runs “%1”, which %n characters share", nullptr, sharers).arg(file)
                                           : tr("runs “%1”").arg(file));
    m_remark->setToolTip(plainTooltip(m_remark->text()));
    m_new->setVisible(has && !m_bench->isEditable());
    m_unique->setVisible(has && m_bench->isEditable() && sharers > 1);
    m_details->setRows(m_bench ? detailsOf(*m_bench) : std::vector<DetailRow>());
    if (m_bench)
        m_view->followGraph();
    showPulse();
    Q_EMIT choiceChanged();
}

void BehaviorPanel::showSignals()
{
    QStringList names;
    if (const World* world = playback() ? playback()->world() : nullptr) {
        for (const std::string& name : world->stage().signals)
            names.append(toQt(name));
    }
    if (std::exchange(m_signalNames, names) == names)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_signals->takeAt(0)})
        item->widget()->deleteLater();
    const auto addButton = [this](const QString& text, const QString& tip) {
        QToolButton* button = flatButton("broadcast", tip, 14);
        button->setObjectName(QStringLiteral("signal.") + text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setText(withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideRight, 90)));
        m_signals->addWidget(button);
        return button;
    };
    QMenu* menu = nullptr;
    if (names.size() > mostSignalButtons) {
        QToolButton* button = addButton(tr("Send"), tr("Send a signal"));
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(menu = new QMenu(button));
    }
    for (const QString& name : names) {
        const auto send = [this, signal = name.toStdString()] {
            playback()->steer([signal, near = m_bench->character()](Pilot& pilot) { pilot.signal(signal, near); });
        };
        if (menu)
            menu->addAction(withoutMnemonics(name), this, send);
        else
            connect(addButton(name, tr("Send the signal “%1”").arg(name)), &QToolButton::clicked, this, send);
    }
}

void BehaviorPanel::showPulse()
{
    if (!isVisible())
        return;
    showSignals();
    const GraphBench* shown = bench();
    const World* world = shown ? playback()->world() : nullptr;
    const Pulse pulse = world ? pulseOf(*world, shown->character()) : Pulse();
    GraphLook look{pulse.states, pulse.lastTransition};
    for (const Graph::Card& card : shown ? shown->graph().cards : std::span<const Graph::Card>()) {
        if (playback()->pausesAt(shown->character(), card.name))
            look.pauses.insert(card.name);
    }
    m_view->setLook(look);
    m_pulse->setPulse(pulse);
}

} // namespace rehearsal
