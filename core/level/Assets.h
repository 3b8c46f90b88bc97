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
    /// Why a tileset or prefab is not there.
    std::map<std::string, Error> unreadable;
    PropertyTypes types;

    bool operator==(const Assets&) const = default;
};

} // namespace rehearsal
