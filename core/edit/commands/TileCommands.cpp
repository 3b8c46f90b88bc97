#include "core/edit/commands/TileCommands.h"

#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/level/CellSearch.h"

namespace rehearsal {
namespace {

using Dab = PaintTiles::Dab;

Message outside(Cell cell, const Layer& layer)
{
    return say("Commands", "the cell %1, %2 is outside the layer \"%3\"").arg(cell.x).arg(cell.y).arg(layer.name);
}

CellSet restricted(const CellSet& cells, const CellSet& within)
{
    return within.empty() ? cells : cells.intersected(within);
}

Result<> applyPatch(Transaction& transaction, LayerId layer, Patch patch, const CellSet& within)
{
    return changeCells(transaction, layer, restricted(CellSet(std::move(patch.runs)), within),
                       [&](Cell start, std::span<Gid> row) { patch.tiles.readRow(start, row); });
}

/// Of cells, each with its gid.
Patch patchOf(const auto& dabs)
{
    Patch patch;
    for (const auto& [cell, gid] : dabs)
        patch.put(cell, gid);
    return patch;
}

TilePicker pickerOf(const Level& level, const Stamp& stamp)
{
    TilePicker picker;
    for (const Gid gid : stamp.gids) {
        if (const TileRef tile = level.tile(gid))
            picker.add(gid, tile.tileset ? tile.tileset->probabilityOf(tile.id) : 1);
    }
    return picker;
}

bool isTooLong(const StampTiles& stroke)
{
    return !stroke.seed && std::ssize(stroke.path) * std::ssize(stroke.stamp.gids) > limits::stampedTiles;
}

void erase(Cell /*start*/, std::span<Gid> row)
{
    std::ranges::fill(row, 0);
}

/// `layer` is a copy, which stays as it is meanwhile.
Result<> moveTilesOf(const MoveTiles& command, const Layer& layer, Transaction& transaction)
{
    const Grid grid = transaction.level().grid();
    const CellSet area = command.area.intersected(layer.cells.roughBounds().moved(layer.firstCell()));
    const CellSet target = grid.carried(area, command.from, command.to);
    const CellRect extent = transaction.level().extentOf(layer);
    std::vector<Gid> source;
    const auto land = [&](Cell start, std::span<Gid> row) {
        source.resize(row.size());
        if (grid.isStaggered()) {
            for (int index = 0; index < std::ssize(row); ++index)
                source[index] = layer.tileAt(grid.carried(start + Cell{index, 0}, command.to, command.from));
        } else {
            layer.cells.readRow(start + command.from - command.to - layer.firstCell(), source);
        }
        std::ranges::transform(source, row, row.begin(),
                               [](Gid moved, Gid under) { return moved != 0 ? moved : under; });
    };
    const CellSet offLayer = target.without(target.intersected(extent));
    for (const CellRun& run : offLayer.runs()) {
        std::vector<Gid> lost(run.length);
        land(run.start, lost);
        if (std::ranges::max(lost) != 0 && !command.copy)
            return failure(outside(run.start, layer));
    }
    return changeCells(transaction, layer.id, command.copy ? CellSet() : area, erase).and_then([&] {
        return changeCells(transaction, layer.id, target, land);
    });
}

} // namespace

Result<Message> PaintTiles::perform(Transaction& transaction) const
{
    return existing(transaction.level(), layer, LayerKind::Tiles).and_then([&](const Layer* found) -> Result<Message> {
        const CellRect extent = transaction.level().extentOf(*found);
        if (const auto off = std::ranges::find_if(dabs, [&](const Dab& dab) { return !extent.contains(dab.cell); });
            off != dabs.end())
            return failure(outside(off->cell, *found));
        return applyPatch(transaction, layer, patchOf(dabs), {}).map([] { return say("Commands", "Paint Tiles"); });
    });
}

Result<Message> Fill::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, layer, LayerKind::Tiles).and_then([&](const Layer* found) -> Result<Message> {
        const CellRect limit = level.fillLimitOf(*found);
        if (!limit.contains(start))
            return failure(outside(start, *found));
        if (limit.area() > limits::cells)
            return failure(tooManyCells());
        return FillArea{layer, areaAround(*found, level.grid(), limit, start), {1, 1, {gid}}}.perform(transaction);
    });
}

Patch StampTiles::patch(const Level& level) const
{
    const Grid grid = level.grid();
    const TilePicker picker = seed ? pickerOf(level, stamp) : TilePicker();
    Patch all;
    for (const Cell centre : isTooLong(*this) ? std::span<const Cell>() : path) {
        if (seed)
            all.put(centre, picker.at(centre, *seed));
        else
            stamp.forEachRunAt(grid, centre, [&](Cell start, std::span<const Gid> row) { all.put(start, row); });
    }
    return all;
}

Result<Message> StampTiles::perform(Transaction& transaction) const
{
    if (isTooLong(*this))
        return failure(say("Commands", "the stroke would put down more tiles than the limit of 16 million"));
    return applyPatch(transaction, layer, patch(transaction.level()), within).map([] {
        return say("Commands", "Paint Tiles");
    });
}

RowChange FillArea::rowFiller(const Level& level) const
{
    if (stamp.empty())
        return erase;
    if (stamp.gids.size() == 1)
        return [gid = stamp.gids[0]](Cell /*start*/, std::span<Gid> row) { std::ranges::fill(row, gid); };
    if (seed)
        return pickingFrom(pickerOf(level, stamp), *seed);
    return [this](Cell start, std::span<Gid> row) {
        const Cell inside = start - area.bounds().origin();
        const Gid* pattern = &stamp.gids[static_cast<std::size_t>(inside.y % stamp.height) * stamp.width];
        for (int column = inside.x % stamp.width; Gid& gid : row) {
            gid = pattern[column] != 0 ? pattern[column] : gid;
            column = column + 1 == stamp.width ? 0 : column + 1;
        }
    };
}

Result<Message> FillArea::perform(Transaction& transaction) const
{
    return changeCells(transaction, layer, area, rowFiller(transaction.level())).map([&] {
        return stamp.empty() ? say("Commands", "Erase Tiles") : say("Commands", "Fill Area");
    });
}

Result<FittedTerrain> PaintTerrain::fitted(const Level& level) const
{
    const Result<const Layer*> found = existing(level, layer, LayerKind::Tiles);
    const Result<const Tileset*> source =
        found.and_then([&](const Layer* /*layer*/) { return existing(level, tileset); });
    if (!source)
        return failure(source.error());
    const std::vector<WangSet> sets = terrainSetsOf(**source);
    if (set < 0 || set >= std::ssize(sets) || stroke.terrain < 0
        || stroke.terrain > std::min<std::int64_t>(std::ssize(sets[set].colors), mostTerrains))
        return failure(say("Commands", "\"%1\" has no such terrain").arg((*source)->name));
    const TerrainSet terrains(**source, sets[set], level.findTileset(tileset)->firstGid);
    const CellRect extent = level.extentOf(**found);
    FittedTerrain result = fitTerrain(terrains, {stroke.terrain, stroke.spots, stroke.cells.intersected(extent)},
                                      **found, level.grid(), extent);
    if (result.full.empty() && !stroke.cells.empty())
        return failure(say("Commands", "no tile is all \"%1\", so it cannot fill whole cells")
                           .arg(sets[set].colors[stroke.terrain - 1].name));
    return result;
}

Result<Message> PaintTerrain::perform(Transaction& transaction) const
{
    return fitted(transaction.level()).and_then([&](const FittedTerrain& tiles) {
        return changeCells(transaction, layer, restricted(stroke.cells, within), pickingFrom(tiles.full, 0))
            .and_then([&] { return applyPatch(transaction, layer, patchOf(tiles.edge), within); })
            .map([&] {
                return stroke.terrain == 0 ? say("Commands", "Erase Terrain") : say("Commands", "Paint Terrain");
            });
    });
}

Result<Message> MoveTiles::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    const Grid grid = level.grid();
    if (area.count() > limits::cells)
        return failure(tooManyCells());
    Result<> moved;
    for (const LayerId id : from == to ? std::set<LayerId>() : std::set(layers.begin(), layers.end())) {
        moved = moved.and_then([&] { return existing(level, id, LayerKind::Tiles); }).and_then([&](const Layer* layer) {
            return moveTilesOf(*this, Layer(*layer), transaction);
        });
    }
    const Vec2 by = grid.offsetBetween(from, to);
    return moved
        .and_then([&] {
            return copy && from != to ? DuplicateObjects{ids, by}.perform(transaction)
                                      : MoveObjects{ids, by}.perform(transaction);
        })
        .map([&](const Message& /*label*/) {
            return copy ? say("Commands", "Copy Area") : say("Commands", "Move Area");
        });
}

CellSet ReplaceTiles::matchesIn(const Level& level, const Layer& layer) const
{
    const CellRect limit = find == 0 ? level.fillLimitOf(layer) : layer.cells.roughBounds().moved(layer.firstCell());
    if (limit.area() <= limits::cells)
        return restricted(cellsWith(layer, limit, find, gidFlags), within);
    // The tiles of an infinite map may lie very far apart.
    CellSet found;
    for (const CellRect& chunk : layer.cells.chunks())
        found = found.united(cellsWith(layer, chunk.moved(layer.firstCell()), find, gidFlags));
    return restricted(found, within);
}

Result<Message> ReplaceTiles::perform(Transaction& transaction) const
{
    Result<> replaced;
    std::int64_t count = 0;
    for (const LayerId id : std::set(layers.begin(), layers.end())) {
        replaced = replaced.and_then([&] { return existing(transaction.level(), id, LayerKind::Tiles); })
                       .and_then([&](const Layer* layer) {
                           return changeCells(transaction, id, matchesIn(transaction.level(), *layer),
                                              [&](Cell /*start*/, std::span<Gid> row) {
                                                  count += std::ssize(row);
                                                  for (Gid& gid : row)
                                                      gid = with == 0 ? 0 : with ^ (gid & gidFlags);
                                              });
                       });
    }
    return replaced.map([&] { return sayCounted("Commands", "Replace %n Tile(s)").count(count); });
}

} // namespace rehearsal
