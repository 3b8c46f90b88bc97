#pragma once

#include "core/base/LatestJob.h"
#include "core/base/Result.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>
#include <QString>

#include <future>

namespace rehearsal {

/// Work that the user waits for.
struct Wait {
    QString what;
    /// Until then, it is not worth showing.
    QDeadlineTimer patience;
    /// Blocks until the work is done, or else until the deadline.
    std::function<bool(QDeadlineTimer)> isDoneBy;
};

/// Does work that the user waits for on another thread, so that the window can go on drawing and offer to cancel.
class Waiter {
public:
    /// Shows a wait until it is done, and returns false if the user cancels before that.
    using Show = std::function<bool(const Wait&)>;

    /// While it lives, waits count as one, so that several short ones cannot hold up the window unseen.
    class Series {
    public:
        explicit Series(Waiter& waiter)
            : m_waiter(waiter)
            , m_before(std::exchange(waiter.m_patience, waiter.patience()))
        {}
        Series(const Series&) = delete;
        Series& operator=(const Series&) = delete;
        ~Series() { m_waiter.m_patience = m_before; }

        bool wasCancelled() const { return m_waiter.m_abandoned.size() > m_abandonedBefore; }

    private:
        Waiter& m_waiter;
        std::size_t m_abandonedBefore = m_waiter.m_abandoned.size();
        std::optional<QDeadlineTimer> m_before;
    };

    /// Without `show`, it just waits.
    explicit Waiter(Show show = {}) : m_show(std::move(show)) {}

    /// `work` returns a `Result`. When it is cancelled it runs on unseen, so it must own all that could go before
    /// the waiter does.
    template <typename Work>
    std::invoke_result_t<Work> run(const QString& what, Work work)
    {
        auto result = std::async(std::launch::async, std::move(work));
        if (show(what, result))
            return result.get();
        m_abandoned.emplace_back([unwanted = std::move(result)] { unwanted.wait(); });
        return failure(cancelled());
    }

    /// For work that must not run on unseen, since it writes files. Cancelling only asks it to stop.
    Result<> runToEnd(const QString& what, const std::function<Result<>(const StillWanted&)>& work)
    {
        std::atomic<bool> wanted = true;
        auto result = std::async(std::launch::async, [&] { return work([&] { return wanted.load(); }); });
        if (!show(what, result)) {
            wanted = false;
            show(what, result);
        }
        return result.get();
    }

    /// Whether this is called from within a wait.
    bool isBusy() const { return m_busy; }

    static Error cancelled() { return {say("Files", "it was cancelled")}; }

private:
    QDeadlineTimer patience() const
    {
        // Late in a series, what is over at once is still not shown.
        constexpr int least = 20;
        constexpr int usual = 120;
        return m_patience ? std::max(*m_patience, QDeadlineTimer(least)) : QDeadlineTimer(usual);
    }

    template <typename Value>
    bool show(const QString& what, const std::future<Value>& result)
    {
        const QScopedValueRollback busy(m_busy, true);
        const auto isDoneBy = [&](QDeadlineTimer deadline) {
            return result.wait_for(deadline.remainingTimeAsDuration()) == std::future_status::ready;
        };
        return !m_show || m_show({what, patience(), isDoneBy});
    }

    Show m_show;
    bool m_busy = false;
    std::optional<QDeadlineTimer> m_patience;
    std::vector<std::jthread> m_abandoned;
};

} // namespace rehearsal
