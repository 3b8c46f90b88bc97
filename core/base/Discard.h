#pragma once

#include <memory>

namespace rehearsal {

/// Lets go of something on another thread. Freeing a million objects takes as long as many frames.
void discard(std::shared_ptr<const void> held);

} // namespace rehearsal
