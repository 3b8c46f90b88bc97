#include "core/edit/script/Situation.h"

#include "core/base/Overloaded.h"

namespace rehearsal {
namespace {

/// Calls `visit` for each `Cell`, `CellSet` and `Object` that says where a command acts.
template <typename Visit>
void forEachPlace(Command& command, const Situation& situation, const Visit& visit)
{
    const auto area = [&](CellSet& cells) {
        if (!cells.empty() && cells != situation.cells)
            visit(cells);
    };
    std::visit(Overloaded{[&](PlaceObject& place) { visit(place.object); }, [&](Fill& fill) { visit(fill.start); },
                          [&](FillArea& fill) { area(fill.area); },
                          [&](ReplaceTiles& replace) { area(replace.within); },
                          [&](PaintTiles& paint) { std::ranges::for_each(paint.dabs, visit, &PaintTiles::Dab::cell); },
                          [&](StampTiles& stamp) {
                              std::ranges::for_each(stamp.path, visit);
                              area(stamp.within);
                          },
                          [&](PaintTerrain& paint) {
                              std::ranges::for_each(paint.stroke.spots, visit, &TerrainSpot::cell);
                              area(paint.stroke.cells);
                              area(paint.within);
                          },
                          [&](MoveTiles& move) {
                              visit(move.from);
                              visit(move.to);
                              area(move.area);
                          },
                          [&](Paste& paste) {
                              if (paste.at)
                                  visit(*paste.at);
                          },
                          [](auto& /*other*/) {}},
               command);
}

} // namespace

std::vector<NamedTileset> namedTilesets(const Level& level)
{
    std::vector<NamedTileset> named;
    for (const TilesetEntry& entry : level.map().tilesets)
        named.push_back({nameOf(level, entry.id).text(), entry.firstGid});
    return named;
}

void ScriptState::noteAdded(const NextIds& before, const NextIds& after)
{
    if (after.object > before.object)
        latest.clear();
    for (std::int64_t id = before.object; id < after.object; ++id)
        objects.push_back(latest.emplace_back(static_cast<ObjectId>(id)));
    for (std::int64_t id = before.layer; id < after.layer; ++id)
        layers.push_back(static_cast<LayerId>(id));
}

std::optional<Cell> anchorOf(Command command, const Situation& situation, const Grid& grid)
{
    std::optional<Cell> first;
    const auto note = [&](Cell cell) { first = first.value_or(cell); };
    forEachPlace(command, situation,
                 Overloaded{note, [&](const CellSet& cells) { note(cells.bounds().origin()); },
                            // An object's position is some corner, and the cursor was nearer to what the user meant.
                            [&](const Object& object) {
                                note(situation.cursor.value_or(grid.cellAt(grid.toScreen(object.position()))));
                            }});
    return first;
}

void carry(Command& command, const Situation& situation, const Grid& grid, Cell from, Cell to)
{
    const Vec2 by = grid.toLevel(grid.centreOf(to)) - grid.toLevel(grid.centreOf(from));
    forEachPlace(command, situation,
                 Overloaded{[&](Cell& cell) { cell = grid.carried(cell, from, to); },
                            [&](CellSet& cells) { cells = grid.carried(cells, from, to); },
                            [&](Object& object) { object.moveBy(roundedTo(by, {0.5, 0.5})); }});
}

} // namespace rehearsal
