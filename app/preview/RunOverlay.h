#pragma once

#include "app/render/PaintJob.h"
#include "core/sim/World.h"

// What the preview draws of a run.

namespace rehearsal {

/// The parts that can be switched off.
enum class RunDetail : std::uint8_t {
    Sprites = 1,
    StateColors = 2,
    StateNames = 4,
    Sight = 8,
    Paths = 16,
    Health = 32
};
using RunDetails = QFlags<RunDetail>;

/// Each actor that does not look as the level has it, sorted by id. In a crowd they have no looks, and `paintRun`
/// draws a square for each.
std::vector<Puppet> puppetsOf(const World& world, RunDetails details, const Rect& area);
/// Cones, ways, shots, health, names and badges, over the level. `controlled` are marked.
void paintRun(QPainter& painter, const World& world, RunDetails details, const Rect& area,
              std::span<const ObjectId> controlled);

} // namespace rehearsal
