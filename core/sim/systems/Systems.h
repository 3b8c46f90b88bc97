#pragma once

#include "core/sim/space/Crowd.h"
#include "core/sim/systems/Scene.h"

// The steps of a tick that follow thinking, in their order.

namespace rehearsal {

/// Notes which actors see a player, and where.
void sense(Scene& scene);
/// Carries out what brains did to the world, in the order of the actors.
void applyEffects(Scene& scene);
void runSpawners(Scene& scene);
/// Offers each waiting press to the actor's components, and then to what it carries.
void act(Scene& scene);
/// Turns every actor, and moves those that can. `crowd` is working space.
void move(Scene& scene, Crowd& crowd);
void flyShots(Scene& scene);
void touch(Scene& scene);

/// Makes one of what an actor's Spawner makes, unless a limit is reached.
void spawn(Scene& scene, int spawner);
void fireTrigger(Scene& scene, int trigger);
void turnToFace(Scene& scene, int actor);
void movePlatformer(Scene& scene, int actor, const Mover& mover);
/// How far a dash carries an actor in this tick, if it is dashing.
std::optional<Vec2> dashStep(const Scene& scene, int actor, const Mover& mover);

} // namespace rehearsal
