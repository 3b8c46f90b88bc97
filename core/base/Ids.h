#pragma once

#include <cstdint>
#include <vector>

namespace rehearsal {

/// Unique among a level's objects, even where the file's ids are missing or repeated.
enum class ObjectId : std::int32_t { None = 0 };

/// Unique among a level's layers. `None` also stands for the root of the layer tree.
enum class LayerId : std::int32_t { None = 0 };

/// Tells a level's tilesets apart while their first gids and paths change. No file has it.
enum class TilesetId : std::int32_t { None = 0 };

using ObjectIds = std::vector<ObjectId>;
using LayerIds = std::vector<LayerId>;

constexpr int number(ObjectId id)
{
    return static_cast<int>(id);
}

constexpr int number(LayerId id)
{
    return static_cast<int>(id);
}

} // namespace rehearsal
