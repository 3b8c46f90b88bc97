#include "core/tools/actions/TileActions.h"

#include "core/edit/commands/Checks.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/Picking.h"

namespace rehearsal {

void chooseNeighbourTileset(Workbench& bench, int direction)
{
    const std::vector<TilesetEntry>& entries = bench.level().map().tilesets;
    const auto current = std::ranges::find(entries, bench.brush().tileset, &TilesetEntry::id) - entries.begin();
    if (!entries.empty())
        bench.changeBrush([&](Brush& brush) {
            brush.tileset = entries[(current + direction + std::ssize(entries)) % std::ssize(entries)].id;
        });
}

void reorientStamp(Workbench& bench, Reorientation how)
{
    const auto turn = [stamp = Cow(bench.brush().stamp), grid = bench.level().grid(), how] {
        return stamp->reoriented(grid, how);
    };
    if (std::optional<Stamp> turned = bench.workOut(turn))
        bench.changeBrush([&](Brush& brush) { brush.stamp = std::move(*turned); });
}

bool areSolid(const Level& level, const std::vector<Gid>& gids)
{
    return std::ranges::any_of(gids, [](Gid gid) { return gid != 0; })
           && std::ranges::all_of(gids, [&](Gid gid) { return gid == 0 || isSolidTile(level.tile(gid)); });
}

void toggleSolid(Workbench& bench, const std::vector<Gid>& gids)
{
    const bool solid = !areSolid(bench.level(), gids);
    const Tiles tiles{gids};
    const auto work = [tiles, solid](Transaction& transaction) {
        // Without the mark, a tile may still be solid by its shapes.
        return transaction.run(RemoveProperty{tiles, "solid"}).and_then([&] {
            Tiles marked = tiles;
            std::erase_if(marked.gids, [&](Gid gid) { return !solid && !isSolidTile(transaction.level().tile(gid)); });
            return transaction.run(SetProperty{marked, {"solid", ValueType::Bool, solid}});
        });
    };
    bench.perform(
        work, {},
        (solid ? say("Tools", "Make %1 Solid") : say("Tools", "Make %1 Passable")).arg(nameOf(bench.level(), tiles)));
}

void makeTerrainOfStamp(Workbench& bench, const std::function<TileSamples(const TileRef&)>& sample)
{
    const Level& level = bench.level();
    const Stamp& stamp = bench.brush().stamp;
    constexpr std::size_t largestBlock = 1024;
    const Tileset* tileset =
        stamp.gids.size() > 1 && stamp.gids.size() <= largestBlock ? level.tile(stamp.gids[0]).tileset : nullptr;
    std::vector<BlockTile> block;
    for (const Gid gid : stamp.gids) {
        if (const TileRef tile = level.tile(gid); tileset && tile.tileset == tileset && tile.flags == 0)
            block.push_back({tile.id, sample(tile)});
    }
    if (block.empty() || block.size() != stamp.gids.size()) {
        bench.refuse({say("Tools", "Drag over the terrain's block of tiles in Tiles first.")});
        return;
    }
    const TerrainChoice choice{ownerOf(stamp.gids[0], level.map().tilesets)->id,
                               static_cast<int>(terrainSetsOf(*tileset).size()), 1};
    WangSet set = guessTerrainSet(block, stamp.width);
    set.name = "Terrain " + std::to_string(choice.set + 1);
    if (bench.run(SetTerrainSet{choice.tileset, choice.set, set}))
        bench.chooseTerrain(choice);
}

std::optional<WangSet> terrainSetOf(const Level& level, const TerrainChoice& choice)
{
    const Result<const Tileset*> tileset = existing(level, choice.tileset);
    const std::vector<WangSet> sets = tileset ? terrainSetsOf(**tileset) : std::vector<WangSet>();
    return choice.set < std::ssize(sets) ? std::optional(sets[choice.set]) : std::nullopt;
}

ReplaceTiles replacing(const Workbench& bench, Gid find, Gid with, bool allLayers)
{
    return {usableTileLayers(bench, allLayers), withoutFlags(find), with, bench.focus().cells};
}

std::pair<CellSet, std::int64_t> matchesOf(const Level& level, const ReplaceTiles& search)
{
    std::pair<CellSet, std::int64_t> all;
    for (const LayerId id : search.layers) {
        const CellSet found = search.matchesIn(level, *level.findLayer(id));
        all = {all.first.united(found), all.second + found.count()};
    }
    return all;
}

} // namespace rehearsal
