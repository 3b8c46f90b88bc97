#pragma once

#include "core/base/Result.h"
#include "core/level/Map.h"
#include "core/level/PropertyTypes.h"

#include <map>

namespace rehearsal {

/// A level's own copy of the files it refers to, by their paths.
struct Assets {
    std::map<std::string, Cow<Tileset>> tilesets;
    std::map<std::string, Cow<Prefab>> prefabs;
    /// The texts of the behaviours that were loaded or made. Any other is read from the disk when it is needed.
    std::map<std::string, Cow<std::string>> behaviors;
    /// Why a tileset or prefab is not there.
    std::map<std::string, Error> unreadable;
    PropertyTypes types;

    bool has(const std::string& path) const
    {
        return tilesets.contains(path) || prefabs.contains(path) || behaviors.contains(path);
    }

    bool operator==(const Assets&) const = default;
};

} // namespace rehearsal
