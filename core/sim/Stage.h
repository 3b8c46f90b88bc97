#pragma once

#include "core/formats/LevelStore.h"
#include "core/sim/Role.h"
#include "core/sim/brain/Machine.h"
#include "core/sim/space/Terrain.h"

#include <deque>

namespace rehearsal {

/// Why a character does not do all that its level says.
struct CastingNote {
    ObjectId object{};
    /// With no file, it is about the level.
    Error error;
    /// A broken character stands still. Otherwise this is only a notice.
    bool broken = true;

    /// The cause, with the object that it is about.
    Message message() const
    {
        return object == ObjectId::None ? error.cause
                                        : say("Simulation", "object %1: %2").arg(number(object)).arg(error.cause);
    }

    Error errorIn(const std::string& level) const
    {
        return {message(), error.file.empty() ? level : error.file, error.line};
    }
};

inline Message danglingLink(std::string_view property, ObjectId target)
{
    return say("Simulation", "%1 links to object %2, which does not exist").arg(property).arg(number(target));
}

inline Message startsInWall()
{
    return say("Simulation", "it starts inside a wall, and cannot move");
}

/// All that a run takes from a level. It never changes, and the worlds of a run share it.
struct Stage {
    /// A snapshot, with the prefabs that Spawners make.
    Level level;
    /// Level pixels in a tile.
    Vec2 unit;
    /// Without doors.
    Solids walls;
    /// What platformers land on from above, and all else passes through.
    Solids ledges;
    /// With every door closed.
    std::shared_ptr<const Terrain> terrain;

    /// Objects with components sorted by id, and then those that are only linked to, tagged or spawned.
    std::vector<Role> roles;
    std::map<ObjectId, int> roleOf;
    /// The greatest `radiusInCrowd`.
    double widestInCrowd = 0;
    /// For each class that a behaviour looks for, its name and the roles that have it.
    std::vector<std::pair<std::string, std::vector<int>>> tags;
    /// The ids that components link to, whether or not such objects exist.
    std::set<ObjectId> links;
    /// Those that a behaviour or a door listens for.
    std::set<std::string, std::less<>> signals;
    std::vector<CastingNote> notes;
    /// Only in a game. With them, all actors think on the thread that steps the world.
    GameWords gameWords;

    // What roles point to.
    std::deque<Kit> kits;
    std::deque<Machine> machines;
    std::deque<Object> prototypes;

    /// `store` reads the behaviours and the prefabs that Spawners make.
    static Result<std::shared_ptr<const Stage>> of(const Level& level, LevelStore& store, GameWords gameWords = {});

    /// The same for an answer that must be about the level as written: it refuses one with a broken character.
    static Result<std::shared_ptr<const Stage>> whole(const Level& level, LevelStore store, GameWords gameWords = {});

    /// Tells versions of a level apart, wherever and in whichever format they are saved.
    std::string fingerprint() const;

    /// An object's name, or else its class or id.
    Message nameOf(const Role& role) const;
};

} // namespace rehearsal
