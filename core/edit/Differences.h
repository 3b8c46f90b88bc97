#pragma once

#include "core/formats/LevelStore.h"

namespace rehearsal {

/// One thing in which a level and a file on the disk disagree.
struct Difference {
    Message what;
    Message here;
    Message onDisk;

    bool operator==(const Difference&) const = default;
};

constexpr std::size_t mostDifferences = 1000;

/// Compares the level, or a tileset, prefab or behaviour of it, with what its file holds now.
Result<std::vector<Difference>> differencesFromDisk(const Level& level, const LevelStore& store,
                                                    const std::string& home);

} // namespace rehearsal
