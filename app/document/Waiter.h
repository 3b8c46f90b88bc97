#pragma once

#include "core/base/Result.h"

#include <QString>

#include <functional>
#include <future>
#include <thread>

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
        auto result = std::async(std::launch::async, std::move(work));
        const auto isDone = [&] { return result.wait_for(0ms) == std::future_status::ready; };
        if (!m_show || result.wait_for(150ms) == std::future_status::ready || m_show(what, isDone))
            return result.get();
        m_abandoned.emplace_back([unwanted = std::move(result)] { unwanted.wait(); });
        return failure(cancelled());
    }

    static Error cancelled() { return {say("Files", "it was cancelled")}; }

private:
    Show m_show;
    std::vector<std::jthread> m_abandoned;
};

} // namespace rehearsal
