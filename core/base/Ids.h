#pragma once

#include <cstdint>

namespace rehearsal {

/// Unique among a level's objects, even where the file's ids are missing or repeated.
enum class ObjectId : std::int32_t { None = 0 };

/// Unique among a level's layers. `None` also stands for the root of the layer tree.
enum class LayerId : std::int32_t { None = 0 };

constexpr int number(ObjectId id)
{
    return static_cast<int>(id);
}

constexpr int number(LayerId id)
{
    return static_cast<int>(id);
}

} // namespace rehearsal
