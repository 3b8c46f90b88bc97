#pragma once

#include "core/sim/World.h"

// What a picture of a run shows beside the level. Places are in level pixels.

namespace rehearsal {

/// The tile that an actor's Sprite asks for now, if it asks for one.
std::optional<TileRef> spriteOf(const World& world, int actor);
/// What an actor can see, cut off by walls. Empty if it cannot see.
Polygon sightArea(const World& world, int actor);
/// The rest of the way that an actor's brain is following, from where it is.
Polygon wayOf(const World& world, int actor);

} // namespace rehearsal
