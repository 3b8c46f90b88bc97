#pragma once

#include "core/level/Level.h"

namespace rehearsal {

/// The objects that have each word of a text in their name, class, id, layer's name or the names of their
/// properties, sorted by id. The case of ASCII letters does not matter.
ObjectIds findObjects(const Level& level, std::string_view text);

} // namespace rehearsal
