#include "core/base/Parallel.h"

#include <tbb/parallel_for.h>

#include <exception>
#include <mutex>
#include <thread>

namespace rehearsal {

namespace {

template <typename Work>
void forEachStep(std::size_t count, std::size_t grain, const Work& work)
{
#ifdef REHEARSAL_PLAIN_THREADS
    // TSan cannot see how a TBB that was built without it hands over work, and would report every task.
    const auto everyOther = [&](std::size_t first) {
        for (; first < count; first += 2 * grain)
            work(first);
    };
    const std::jthread other(everyOther, grain);
    everyOther(0);
#else
    tbb::parallel_for(std::size_t{0}, count, grain, work);
#endif
}

} // namespace

void inParallel(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work)
{
    if (count <= grain) {
        work(0, count);
        return;
    }
    std::mutex mutex;
    std::exception_ptr error;
    std::atomic<std::size_t> failedAt = count;
    forEachStep(count, grain, [&](std::size_t first) {
        try {
            if (first < failedAt)
                work(first, std::min(first + grain, count));
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (first < failedAt) {
                failedAt = first;
                error = std::current_exception();
            }
        }
    });
    if (error)
        std::rethrow_exception(error);
}

} // namespace rehearsal
