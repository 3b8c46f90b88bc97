#pragma once

#include <cstddef>
#include <functional>

namespace rehearsal {

/// Calls `work(first, last)` for runs of `grain` indexes that together cover [0, count), on all cores.
/// If runs throw, the exception of the earliest is passed on, so that errors do not depend on timing.
void inParallel(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

} // namespace rehearsal
