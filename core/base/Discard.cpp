#include "core/base/Discard.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace rehearsal {
namespace {

class Bin {
public:
    Bin() { std::thread(&Bin::keepEmptying, this).detach(); }

    void take(std::shared_ptr<const void> held)
    {
        const std::scoped_lock lock(m_mutex);
        m_held.push_back(std::move(held));
        m_filled.notify_one();
    }

private:
    [[noreturn]] void keepEmptying()
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_filled.wait(lock, [this] { return !m_held.empty(); });
            std::vector<std::shared_ptr<const void>> taken = std::exchange(m_held, {});
            // What is freed may discard more.
            lock.unlock();
            taken.clear();
            lock.lock();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_filled;
    std::vector<std::shared_ptr<const void>> m_held;
};

} // namespace

void discard(std::shared_ptr<const void> held)
{
    // It never ends, since what other statics hold comes here as they do.
    static Bin& bin = *new Bin;
    bin.take(std::move(held));
}

} // namespace rehearsal
