#pragma once

#include "core/level/Level.h"

namespace rehearsal {

struct Tiles {
    std::vector<Gid> gids;
    bool operator==(const Tiles&) const = default;
};

struct WholeLevel {
    bool operator==(const WholeLevel&) const = default;
};

/// Anything that has fields and properties.
using Subject = std::variant<ObjectIds, LayerId, Tiles, TilesetId, WholeLevel>;

/// What to call it in the history and the inspector. It must exist.
Message nameOf(const Level& level, const Subject& subject);

// Each calls `visit(fields, part)` for the parts of an owner that have a table of fields.

template <typename Visit>
void forEachFieldTable(Object& object, const Visit& visit)
{
    visit(objectFields(), object);
    if (object.shape == Shape::Text) {
        visit(textContentFields(), object.text.edit());
        visit(textFields(), object.text.edit());
    }
}

template <typename Visit>
void forEachFieldTable(Layer& layer, const Visit& visit)
{
    visit(layerFields(layer.kind), static_cast<LayerSettings&>(layer));
    if (layer.kind == LayerKind::Image)
        visit(imageFields(), layer.image);
}

template <typename Visit>
void forEachFieldTable(Tile& tile, const Visit& visit)
{
    visit(tileFields(), tile);
}

template <typename Visit>
void forEachFieldTable(Tileset& tileset, const Visit& visit)
{
    visit(tilesetFields(), tileset);
    visit(tileOffsetFields(), tileset.offset);
    visit(transformationFields(), tileset.transformations);
}

template <typename Visit>
void forEachFieldTable(MapSettings& map, const Visit& visit)
{
    visit(mapFields(), map);
}

/// A field that users may set, with the value that counts.
struct ShownField {
    const FieldInfo* info = nullptr;
    Value value;
};

/// The fields of the first thing in a subject. Those without a label hold the level together, and are left out.
std::vector<ShownField> fieldsOf(const Level& level, const Subject& subject);
/// The properties that the first thing in a subject states itself.
Properties ownPropertiesOf(const Level& level, const Subject& subject);
/// Those, and for each other name the strongest that it inherits, sorted by name.
std::vector<Property> propertiesOf(const Level& level, const Subject& subject);
/// An object that states all the fields that it inherits, and its shape.
Object flattened(const ResolvedObject& object);

} // namespace rehearsal
