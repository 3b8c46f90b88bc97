#include "core/edit/Subject.h"

#include "core/base/Overloaded.h"

namespace rehearsal {
namespace {

using Owner = std::variant<std::monostate, Object, Layer, Tile, Tileset, MapSettings>;

/// A copy of the first thing in a subject, with what it inherits filled in.
Owner firstOf(const Level& level, const Subject& subject)
{
    return std::visit(Overloaded{
                          [&](const ObjectIds& ids) {
                              return ids.empty() || !level.placeOf(ids[0]) ? Owner() : flattened(level.resolve(ids[0]));
                          },
                          [&](LayerId id) { return level.findLayer(id) ? Owner(*level.findLayer(id)) : Owner(); },
                          [&](const Tiles& tiles) {
                              const TileRef tile = tiles.gids.empty() ? TileRef() : level.tile(tiles.gids[0]);
                              Tile own = tile.entry() ? *tile.entry() : Tile{tile.id};
                              own.type = own.ownClass();
                              return tile.tileset ? Owner(std::move(own)) : Owner();
                          },
                          [&](TilesetId id) {
                              const Tileset* tileset =
                                  level.findTileset(id) ? level.tilesetOf(*level.findTileset(id)) : nullptr;
                              return tileset ? Owner(*tileset) : Owner();
                          },
                          [&](WholeLevel) { return Owner(static_cast<const MapSettings&>(level.map())); },
                      },
                      subject);
}

/// The members of the class that the thing has, if its project declares one for that use.
const PropertyType* classOf(const Owner& owner, const PropertyTypes& types)
{
    return std::visit(Overloaded{
                          [&](const Layer& layer) { return types.findClass(layer.className, "layer"); },
                          [&](const Tile& tile) { return types.findClass(tile.type, "tile"); },
                          [&](const Tileset& tileset) { return types.findClass(tileset.className, "tileset"); },
                          [&](const MapSettings& map) { return types.findClass(map.className, "map"); },
                          [](const auto& /*other*/) -> const PropertyType* { return nullptr; },
                      },
                      owner);
}

} // namespace

Object flattened(const ResolvedObject& object)
{
    Object flat = *object.object;
    flat.name = object.name;
    flat.type = object.className;
    flat.className.clear();
    flat.width = object.size.x;
    flat.height = object.size.y;
    flat.rotation = object.rotation;
    flat.opacity = object.opacity;
    flat.visible = object.visible;
    flat.shape = object.shape();
    flat.points = object.outline->points;
    flat.text = object.outline->text;
    return flat;
}

Message nameOf(const Level& level, const Subject& subject)
{
    return std::visit(Overloaded{
                          [&](const ObjectIds& ids) {
                              if (ids.size() != 1)
                                  return sayCounted("Subjects", "%n Object(s)").count(ids.size());
                              const std::string name(level.resolve(ids[0]).name);
                              return name.empty() ? say("Subjects", "Object %1").arg(number(ids[0]))
                                                  : Message::literal(name);
                          },
                          [&](LayerId id) { return Message::literal(level.findLayer(id)->name); },
                          [&](const Tiles& tiles) {
                              return tiles.gids.size() == 1
                                         ? say("Subjects", "Tile %1").arg(level.tile(tiles.gids[0]).id)
                                         : sayCounted("Subjects", "%n Tile(s)").count(tiles.gids.size());
                          },
                          [&](TilesetId id) {
                              const TilesetEntry& entry = *level.findTileset(id);
                              return Message::literal(level.tilesetOf(entry) ? level.tilesetOf(entry)->name
                                                                             : fileNameOf(entry.source.target()));
                          },
                          [](WholeLevel) { return say("Subjects", "Level"); },
                      },
                      subject);
}

std::vector<ShownField> fieldsOf(const Level& level, const Subject& subject)
{
    std::vector<ShownField> shown;
    const auto collect = [&](const auto& fields, const auto& part) {
        for (const auto& field : fields) {
            if (field.label.context)
                shown.push_back({&field, field.get(part)});
        }
    };
    Owner first = firstOf(level, subject);
    std::visit(Overloaded{[](std::monostate&) {}, [&](auto& owner) { forEachFieldTable(owner, collect); }}, first);
    // The tables are in the order of the file, which need not start with the name.
    std::ranges::rotate(shown,
                        std::ranges::find(shown, "name", [](const ShownField& each) { return each.info->name; }));
    return shown;
}

Properties ownPropertiesOf(const Level& level, const Subject& subject)
{
    return std::visit(Overloaded{[](const std::monostate&) { return Properties(); },
                                 [](const auto& owner) { return owner.properties; }},
                      firstOf(level, subject));
}

std::vector<Property> propertiesOf(const Level& level, const Subject& subject)
{
    const Owner first = firstOf(level, subject);
    const Properties own = ownPropertiesOf(level, subject);
    const PropertyType* type = classOf(first, level.assets().types);
    const auto* object = std::get_if<Object>(&first);
    const ResolvedObject stack =
        object ? level.resolve(object->id) : ResolvedObject{.sources = {&own, type ? &type->members : nullptr}};
    std::vector<Property> all;
    for (const Property* property : stack.properties())
        all.push_back(*property);
    return all;
}

} // namespace rehearsal
