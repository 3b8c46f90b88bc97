#pragma once

#include "core/sim/play/Timeline.h"

#include <condition_variable>
#include <thread>

namespace rehearsal {

/// Works out a run on another thread. A newer request cancels the one before it.
class Restager {
public:
    struct Request {
        Level level;
        Recording recording;
        int tick = 0;
    };
    /// At the tick that was asked for.
    using Run = Result<std::unique_ptr<Timeline>>;

    /// `files` must outlive it. `onReady` is called on the other thread.
    Restager(const Files& files, std::function<void()> onReady);

    /// The same work on this thread. It stops short of the tick once `wanted` says no.
    static Run run(const Request& request, const Files& files, const std::function<bool()>& wanted);

    void request(Request request);
    void cancel();
    /// The answer to the latest request, once.
    std::optional<Run> take();

private:
    void work(const std::stop_token& stop);

    const Files& m_files;
    std::function<void()> m_onReady;
    std::mutex m_mutex;
    std::condition_variable_any m_asked;
    std::optional<Request> m_request;
    std::optional<Run> m_answer;
    /// Counts requests and cancellations.
    std::atomic<int> m_generation = 0;
    /// Last, so that it ends before what it uses does.
    std::jthread m_thread;
};

} // namespace rehearsal
