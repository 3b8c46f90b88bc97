#pragma once

#include "core/level/Map.h"

namespace rehearsal {

/// A tile of a tileset, with flips. It lives as long as the level is not edited.
struct TileRef {
    /// Null if the tileset is missing, or if there is no tile.
    const Tileset* tileset = nullptr;
    /// The id within the tileset, or -1 for no tile.
    int id = -1;
    Gid flags = 0;

    bool operator==(const TileRef&) const = default;
    explicit operator bool() const { return id >= 0; }
    const Tile* entry() const { return tileset ? tileset->findTile(id) : nullptr; }
};

/// An object with its prefab and tile taken into account. It lives as long as the level is not edited.
struct ResolvedObject {
    const Object* object = nullptr;
    std::string_view name;
    std::string_view className;
    Vec2 size;
    double rotation = 0;
    double opacity = 1;
    bool visible = true;
    /// The object or prefab whose shape, points and text count.
    const Object* outline = nullptr;
    TileRef tile;
    bool prefabMissing = false;
    /// Where properties come from, strongest first: the object, its prefabs, its tile and its class.
    std::array<const Properties*, 6> sources{};

    Vec2 position() const { return object->position(); }
    Shape shape() const { return outline->shape; }
    const Property* property(std::string_view propertyName) const;
    std::optional<bool> flag(std::string_view propertyName) const;
    /// The strongest property of each name, sorted by name.
    std::vector<const Property*> properties() const;
};

} // namespace rehearsal
