#include "app/analysis/PlaytestsPanel.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "app/render/HeatPicture.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QSignalBlocker>
#include <QSplitter>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

constexpr int pathRole = Qt::UserRole;
/// The positions of a trial, and of a miss in it.
constexpr int missRole = Qt::UserRole + 1;

QTreeWidget* table(const char* id, const QStringList& headings)
{
    auto* tree = new QTreeWidget;
    tree->setObjectName(id);
    tree->setAccessibleName(headings[0]);
    tree->setHeaderLabels(headings);
    tree->setUniformRowHeights(true);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return tree;
}

QWidget* heatLegend()
{
    QImage scale(48, 1, QImage::Format_ARGB32);
    for (int x = 0; x < scale.width(); ++x)
        scale.setPixelColor(x, 0, HeatPicture::colorOf(static_cast<float>(x) / static_cast<float>(scale.width())));
    auto* bar = new QLabel;
    bar->setPixmap(QPixmap::fromImage(scale.scaled(scale.width(), 10)));
    auto* legend = new QWidget;
    auto* row = new QHBoxLayout(legend);
    row->setContentsMargins(6, 0, 6, 0);
    for (QLabel* part : {new QLabel(PlaytestsPanel::tr("seldom")), bar, new QLabel(PlaytestsPanel::tr("often"))})
        row->addWidget(part);
    return legend;
}

std::optional<Error> errorOf(const Playtests::Entry& entry)
{
    if (!entry.playtest)
        return entry.playtest.error();
    const auto& result = entry.result;
    if (!result || result->has_value())
        return std::nullopt;
    return result->error();
}

void setResult(QTreeWidgetItem& item, const QString& text, bool passed)
{
    item.setText(1, text);
    item.setToolTip(1, plainTooltip(text));
    item.setIcon(0, passed ? icon("check-circle-fill", QColor(0x4c, 0xc3, 0x6a))
                           : icon("x-octagon-fill", QColor(0xf0, 0x5a, 0x50)));
}

} // namespace

PlaytestsPanel::PlaytestsPanel(const Actions& actions, QWidget* parent)
    : DocumentPanel(parent)
    , m_solver(new SolveBar(actions))
    , m_status(new LineLabel)
    , m_heat(new QComboBox)
    , m_list(table("playtests", {tr("Playtest"), tr("Result")}))
    , m_times(table("stateTimes", {tr("State"), tr("Time")}))
{
    m_status->setForegroundRole(QPalette::PlaceholderText);
    m_status->setObjectName("playtestStatus");
    m_heat->setObjectName("heat");
    m_heat->setAccessibleName(tr("Heatmap"));
    m_heat->addItems({tr("No heatmap"), tr("Where they go"), tr("Where they see"), tr("Where they die"),
                      tr("Where they get stuck")});
    m_times->setRootIsDecorated(false);
    m_times->headerItem()->setToolTip(1, tr("Time in a run, of all characters"));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(2, 0, 2, 2);
    row->addWidget(actionBar(actions, {"check.run", "check.addRun", "check.edit"}));
    row->addWidget(m_status, 1);
    m_cancel = addButton(*row, "cancelPlaytests", tr("Cancel"), [this] { m_playtests->stop(); });
    QWidget* legend = heatLegend();
    row->addWidget(legend);
    legend->hide();
    connect(m_heat, &QComboBox::currentIndexChanged, legend, [legend](int index) { legend->setVisible(index > 0); });
    row->addWidget(m_heat);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_times);
    splitter->setSizes({640, 360});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_solver);
    layout->addLayout(row);
    layout->addWidget(splitter, 1);

    connect(m_heat, &QComboBox::currentIndexChanged, this, &PlaytestsPanel::showTally);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &PlaytestsPanel::showTally);
    connect(m_list, &QTreeWidget::itemClicked, this, &PlaytestsPanel::showMiss);
    connect(m_list, &QTreeWidget::itemActivated, this, &PlaytestsPanel::showMiss);
}

void PlaytestsPanel::showDocument()
{
    if (m_playtests)
        m_playtests->disconnect(this);
    m_solver->setDocument(document());
    m_playtests = document() ? &Playtests::of(*document()) : nullptr;
    if (m_playtests) {
        connect(m_playtests, &Playtests::changed, this, &PlaytestsPanel::refresh);
        connect(m_playtests, &Playtests::progressed, this, &PlaytestsPanel::showProgress);
    }
    refresh();
}

void PlaytestsPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_playtests)
        m_playtests->list();
}

std::string PlaytestsPanel::chosenPath() const
{
    const QTreeWidgetItem* item = m_list->currentItem();
    return item ? (item->parent() ? item->parent() : item)->data(0, pathRole).toString().toStdString() : std::string();
}

const Playtest* PlaytestsPanel::chosenPlaytest() const
{
    const std::span all = m_playtests ? std::span(m_playtests->entries()) : std::span<const Playtests::Entry>();
    const auto entry = std::ranges::find(all, chosenPath(), &Playtests::Entry::path);
    return entry != all.end() && entry->playtest ? &*entry->playtest : nullptr;
}

void PlaytestsPanel::refresh()
{
    const std::string chosen = chosenPath();
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Playtests::Entry& entry :
             m_playtests ? std::span(m_playtests->entries()) : std::span<const Playtests::Entry>()) {
            auto* item = new QTreeWidgetItem(m_list, {toQt(Playtest{entry.path}.name())});
            item->setData(0, pathRole, toQt(entry.path));
            QStringList expected;
            for (const Expectation& each :
                 entry.playtest ? std::span(entry.playtest->expectations) : std::span<const Expectation>())
                expected.append(translated(describe(each, document()->level())));
            item->setText(1, expected.join(u"; "));
            item->setToolTip(0, plainTooltip(expected.join(u'\n')));
            if (const std::optional<Error> error = errorOf(entry))
                setResult(*item, translated(error->brief()), false);
            else if (const PlaytestResult* result = m_playtests->resultOf(entry.path))
                addResult(*item, *result);
            if (entry.path == chosen || !m_list->currentItem())
                m_list->setCurrentItem(item);
        }
    }
    showProgress();
    showTally();
}

void PlaytestsPanel::addResult(QTreeWidgetItem& item, const PlaytestResult& result)
{
    constexpr int mostMisses = 200;
    const auto runs = std::ssize(result.trials);
    QString text = tr("%1 of %2 passed; %3% won")
                       .arg(runs - static_cast<qsizetype>(result.failures()))
                       .arg(runs)
                       .arg(qsizetype{100} * result.tally.wins / runs);
    for (const Error& warning : result.warnings)
        text = tr("%1; %2").arg(text, translated(warning.cause));
    setResult(item, text, result.failures() == 0);
    for (int trial = 0; trial < runs && item.childCount() < mostMisses; ++trial) {
        for (int miss = 0; const Miss& each : result.trials[trial].misses) {
            auto* child = new QTreeWidgetItem(&item, {tr("Seed %1").arg(result.trials[trial].seed)});
            setResult(*child, translated(each.text), false);
            child->setData(0, missRole, QPoint(trial, miss++));
        }
    }
    item.setExpanded(true);
}

void PlaytestsPanel::showProgress()
{
    const auto [done, all] = m_playtests ? m_playtests->progress() : std::pair(0, 0);
    const bool hasResults = m_playtests && std::ranges::any_of(m_playtests->entries(), [](const auto& entry) {
                                return entry.result.has_value();
                            });
    const bool allPassed = m_playtests && std::ranges::all_of(m_playtests->entries(), [this](const auto& entry) {
                               const PlaytestResult* result = m_playtests->resultOf(entry.path);
                               return result && result->failures() == 0;
                           });
    m_cancel->setVisible(all > 0);
    m_status->setText(all > 0                            ? tr("Running: %1 of %2 done.").arg(done).arg(all)
                      : m_list->topLevelItemCount() == 0 ? tr("Play, then save the run as a playtest.")
                      : !hasResults                      ? tr("They have not been run yet.")
                      : m_playtests->isOutdated()        ? tr("The level has changed since they ran.")
                      : allPassed                        ? tr("All passed.")
                                                         : tr("Click a failure to go to its moment."));
}

void PlaytestsPanel::showTally()
{
    m_times->clear();
    const PlaytestResult* result = m_playtests ? m_playtests->resultOf(chosenPath()) : nullptr;
    for (const StateTime& time : result ? stateTimes(result->tally) : std::vector<StateTime>())
        new QTreeWidgetItem(
            m_times, {tr("%1: %2").arg(toQt(time.behavior), toQt(time.state)),
                      tr("%1 s, %2%").arg(locale().toString(time.seconds, 'f', 1)).arg(std::round(100 * time.share))});
    if (m_playtests)
        m_playtests->showHeat(m_heat->currentIndex() > 0 ? std::optional(static_cast<Heat>(m_heat->currentIndex() - 1))
                                                         : std::nullopt,
                              chosenPath());
    Q_EMIT choiceChanged();
}

void PlaytestsPanel::showMiss(const QTreeWidgetItem* item) const
{
    if (const QVariant place = item->data(0, missRole); place.isValid())
        m_playtests->show(chosenPath(), place.toPoint().x(), place.toPoint().y());
}

} // namespace rehearsal
