#pragma once

#include "core/sim/Stage.h"

namespace rehearsal {

/// Gives a stage its roles, from its level's components and the behaviours and prefabs that they name.
void castRoles(Stage& stage, LevelStore& store);

} // namespace rehearsal
