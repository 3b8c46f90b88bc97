#pragma once

#include "core/edit/Edit.h"

namespace rehearsal {

/// The edits that make one map of another. They hold little more than what differs.
std::vector<Edit> editsBetween(const Map& from, const Map& to);

} // namespace rehearsal
