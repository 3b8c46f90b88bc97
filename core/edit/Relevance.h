#pragma once

#include "core/edit/ChangeSet.h"
#include "core/sim/Stage.h"

namespace rehearsal {

/// Whether a run of `after` could differ from one of `before`. `changes` must hold all that lies between them.
/// Without the `stage` of `before`, any change to an object counts.
bool mayAffectRun(const Level& before, const Level& after, const ChangeSet& changes, const Stage* stage);

} // namespace rehearsal
