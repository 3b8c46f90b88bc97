#include "app/analysis/ProblemsPanel.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "app/support/QueuedCall.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

constexpr std::size_t mostListed = 1000;

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : DocumentPanel(parent)
    , m_summary(new LineLabel)
    , m_list(new QTreeWidget)
    , m_job(queuedCall(this, &ProblemsPanel::takeAnswer))
{
    m_summary->setObjectName("problemsSummary");
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 2, 2, 2);
    top->addWidget(m_summary, 1);
    m_fix = addButton(*top, "quickFix", tr("Fix"), [this] { fixCurrent(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);

    m_soon.setSingleShot(true);
    m_soon.setInterval(150);
    connect(&m_soon, &QTimer::timeout, this, &ProblemsPanel::check);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ProblemsPanel::showFix);
    connect(m_list, &QTreeWidget::itemClicked, this, &ProblemsPanel::goToCurrent);
    connect(m_list, &QTreeWidget::itemActivated, this, &ProblemsPanel::goToCurrent);
}

void ProblemsPanel::showDocument()
{
    m_problems.clear();
    m_list->clear();
    m_summary->setText(document() ? tr("Checking…") : QString());
    if (document())
        connect(document(), &Document::changed, this, &ProblemsPanel::checkSoon);
    checkSoon();
}

void ProblemsPanel::setInFront(bool inFront)
{
    m_inFront = inFront;
    checkSoon();
}

void ProblemsPanel::checkSoon()
{
    m_job.cancel();
    m_stale = document() != nullptr;
    m_soon.start();
    showFix();
}

void ProblemsPanel::check()
{
    if (document() && m_inFront)
        m_job.start([level = document()->level(), store = document()->store()](const StillWanted& wanted) {
            return checkLevel(level, store, wanted);
        });
}

void ProblemsPanel::takeAnswer()
{
    std::optional<Problems> found = m_job.take();
    if (!found)
        return;
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    m_list->clear();
    m_problems = std::move(*found);
    m_stale = false;
    const Level& level = document()->level();
    const QIcon sign = icon("exclamation-triangle-fill", warningColor);
    for (const Problem& problem : std::span(m_problems).first(std::min(m_problems.size(), mostListed))) {
        const Subject subject = level.placeOf(problem.object)    ? Subject(ObjectIds{problem.object})
                                : level.findLayer(problem.layer) ? Subject(problem.layer)
                                                                 : WholeLevel();
        const Error& error = problem.error;
        auto* item = new QTreeWidgetItem(m_list, {translated(nameOf(level, subject)), translated(error.brief())});
        item->setIcon(0, sign);
        item->setToolTip(1, plainTooltip(translated(error)));
    }
    m_list->setCurrentItem(m_list->topLevelItem(std::min(std::max(row, 0), m_list->topLevelItemCount() - 1)));
    m_summary->setText(
        m_problems.empty()
            ? tr("No problems were found.")
            : translated(
                  sayCounted("ProblemsPanel", "%n problem(s). Click one to go to it.").count(m_problems.size())));
    showFix();
}

const Problem* ProblemsPanel::current() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row < 0 || row >= std::ssize(m_problems) ? nullptr : &m_problems[row];
}

void ProblemsPanel::showFix()
{
    const Problem* problem = current();
    const QString name = !problem ? QString() : problem->missing.empty() ? translated(problem->fixName) : tr("Locate…");
    m_fix->setText(name.isEmpty() ? tr("Fix") : withoutMnemonics(name));
    m_fix->setEnabled(!name.isEmpty() && !m_stale);
}

void ProblemsPanel::goToCurrent()
{
    if (const Problem* problem = current(); problem && problem->object != ObjectId::None)
        document()->bench().goTo(problem->object);
    else if (problem)
        document()->bench().chooseLayer(problem->layer);
}

void ProblemsPanel::fixCurrent()
{
    const Problem problem = *current();
    if (problem.missing.empty())
        document()->bench().run(problem.fix, problem.fixName);
    else
        Q_EMIT locateRequested(document(), toQt(problem.missing));
}

} // namespace rehearsal
