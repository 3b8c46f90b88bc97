#pragma once

#include "core/base/Result.h"

#include <QThreadPool>

#include <future>

namespace rehearsal {

/// Does work that the user waits for on another thread, so that the window can go on drawing and offer to cancel.
class Waiter {
public:
    /// Shows that something takes a while until `isDone`, and returns false if the user cancels before that.
    using Show = std::function<bool(const QString& what, const std::function<bool()>& isDone)>;

    /// Without `show`, it just waits.
    explicit Waiter(Show show = {}) : m_show(std::move(show)) {}

    /// `work` returns a `Result`. When it is cancelled it runs on unseen, so it must own all that could go before
    /// the waiter does.
    template <typename Work>
    std::invoke_result_t<Work> run(const QString& what, Work work)
    {
        using namespace std::chrono_literals;
        const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
        auto result = task->get_future();
        m_threads.start([task] { (*task)(); });
        const auto isDone = [&] { return result.wait_for(0ms) == std::future_status::ready; };
        if (m_show && result.wait_for(150ms) != std::future_status::ready && !m_show(what, isDone))
            return failure(cancelled());
        return result.get();
    }

    static Error cancelled() { return {say("Files", "it was cancelled")}; }

private:
    Show m_show;
    QThreadPool m_threads;
};

} // namespace rehearsal
