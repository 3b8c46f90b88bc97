#include "core/base/Parallel.h"

#include <tbb/parallel_for.h>

#include <exception>
#include <mutex>

namespace rehearsal {

void inParallel(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work)
{
    if (count <= grain) {
        work(0, count);
        return;
    }
    std::mutex mutex;
    std::exception_ptr error;
    std::atomic<std::size_t> failedAt = count;
    tbb::parallel_for(std::size_t{0}, count, grain, [&](std::size_t first) {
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
