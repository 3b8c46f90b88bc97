#include "core/base/Discard.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace rehearsal {
namespace {

class Bin {
public:
    void take(std::shared_ptr<const void> held)
    {
        const std::scoped_lock lock(m_mutex);
        m_held.push_back(std::move(held));
        m_filled.notify_one();
    }

private:
    void keepEmptying(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        while (m_filled.wait(lock, stop, [this] { return !m_held.empty(); })) {
            std::vector<std::shared_ptr<const void>> taken = std::exchange(m_held, {});
            // What is freed may discard more.
            lock.unlock();
            taken.clear();
            lock.lock();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_filled;
    std::vector<std::shared_ptr<const void>> m_held;
    /// Last, so that it ends before what it uses does.
    std::jthread m_thread{std::bind_front(&Bin::keepEmptying, this)};
};

} // namespace

void discard(std::shared_ptr<const void> held)
{
    static Bin bin;
    bin.take(std::move(held));
}

} // namespace rehearsal
