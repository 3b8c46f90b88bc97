#include "app/document/Solving.h"

#include "app/document/Playback.h"
#include "app/support/Conversions.h"
#include "app/support/QueuedCall.h"

#include <QDeadlineTimer>
#include <QMetaObject>

namespace rehearsal {

Solving::Solving(Document& document)
    : QObject(&document)
    , m_document(document)
    , m_job(queuedCall(this, &Solving::takeAnswer))
{
    // An answer about a level that is no more would mislead.
    connect(&document, &Document::stepped, this, [this] {
        m_solution.reset();
        m_running ? start(m_unseen) : setStatus({});
    });
}

Solving& Solving::of(Document& document)
{
    return document.part<Solving>();
}

void Solving::setStatus(const QString& status)
{
    m_status = status;
    Q_EMIT changed();
}

void Solving::start(bool unseen)
{
    m_running = true;
    m_unseen = unseen;
    m_stopped = false;
    m_solution.reset();
    setStatus(tr("Searching…"));
    const auto report = [this](const Message& furthest) {
        QMetaObject::invokeMethod(
            this,
            [this, furthest] {
                if (m_running)
                    setStatus(tr("Searching: so far %1.").arg(translated(furthest)));
            },
            Qt::QueuedConnection);
    };
    m_job.start([this, report, unseen, level = m_document.level(),
                 store = m_document.store()](const StillWanted& wanted) {
        const QDeadlineTimer deadline{std::chrono::seconds(mostSeconds)};
        return Stage::whole(level, store).map([&](const std::shared_ptr<const Stage>& stage) {
            return solve(
                stage, {.unseen = unseen}, [&] { return wanted() && !m_stopped && !deadline.hasExpired(); }, report);
        });
    });
}

void Solving::takeAnswer()
{
    std::optional<Result<Solution>> answer = m_job.take();
    if (!answer)
        return;
    m_running = false;
    if (!*answer) {
        setStatus(tr("The level cannot be run: %1").arg(translated(answer->error())));
        return;
    }
    const Solution& solution = m_solution.emplace(std::move(**answer));
    const std::array verdicts{m_unseen ? tr("Yes, unseen: %1.") : tr("Yes: %1."), tr("Impossible: %1."),
                              tr("Unknown: %1.")};
    setStatus(m_stopped && !solution.furthest.empty()
                  ? tr("Unknown: the search was cancelled; %1.").arg(translated(solution.furthest))
                  : verdicts[static_cast<int>(solution.verdict)].arg(translated(solution.reason)));
    if (solution.verdict == Solution::Verdict::Won)
        watch();
}

void Solving::watch() const
{
    if (!m_solution)
        return;
    Playback::of(m_document).load(m_solution->recording, 0);
    Playback::of(m_document).setPlaying(true);
}

} // namespace rehearsal
