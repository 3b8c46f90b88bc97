#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace rehearsal {

/// Asked now and then by long work, which stops when it says no.
using StillWanted = std::function<bool()>;

/// Does work on a thread of its own. A newer job cancels the one before it.
template <typename Answer>
class LatestJob {
public:
    using Job = std::function<Answer(const StillWanted&)>;

    /// `onReady` is called on the other thread.
    explicit LatestJob(std::function<void()> onReady)
        : m_onReady(std::move(onReady))
        , m_thread([this](const std::stop_token& stop) { work(stop); })
    {}

    void start(Job job)
    {
        const std::scoped_lock lock(m_mutex);
        ++m_generation;
        m_job = std::move(job);
        m_answer.reset();
        m_asked.notify_one();
    }

    void cancel() { start({}); }

    /// The answer of the latest job, once.
    std::optional<Answer> take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_answer, std::nullopt);
    }

private:
    void work(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        while (m_asked.wait(lock, stop, [this] { return m_job != nullptr; })) {
            const Job job = std::exchange(m_job, {});
            const StillWanted wanted = [&, generation = m_generation.load()] {
                return generation == m_generation && !stop.stop_requested();
            };
            lock.unlock();
            Answer answer = job(wanted);
            lock.lock();
            if (wanted()) {
                m_answer = std::move(answer);
                m_onReady();
            }
        }
    }

    std::function<void()> m_onReady;
    std::mutex m_mutex;
    std::condition_variable_any m_asked;
    Job m_job;
    std::optional<Answer> m_answer;
    /// Counts starts and cancellations.
    std::atomic<int> m_generation = 0;
    /// Last, so that it ends before what it uses does.
    std::jthread m_thread;
};

} // namespace rehearsal
