#include "core/edit/SharedTilesets.h"

#include "core/edit/Editor.h"

namespace rehearsal {
namespace {

using Grids = std::map<std::string, SheetGrid>;

Grids changedGrids(const Level& level, const SavePlan& plan, const Files& files)
{
    Grids changed;
    for (const auto& [path, tileset] : level.assets().tilesets) {
        const std::string& home = plan.homes.contains(path) ? plan.homes.at(path) : path;
        Assets disk;
        if (std::ranges::count(plan.files, home, &OutputFile::path) > 0
            && LevelStore(files).load(disk, FileRef::spelled(home, {}), FileRole::Tileset)
            && disk.tilesets.at(home)->statedLayout() != tileset->statedLayout())
            changed[home] = SheetGrid::of(*tileset);
    }
    return changed;
}

Result<SavePlan> planFollower(const std::string& path, const Grids& grids, const Files& files)
{
    LevelStore store(files);
    return store.open(path).and_then([&](Level level) {
        Editor editor(std::move(level), store);
        Result<> fitted;
        for (const TilesetEntry& entry : std::vector(editor.level().map().tilesets)) {
            if (const auto grid = grids.find(entry.source.target()); grid != grids.end())
                fitted = fitted.and_then([&] { return editor.run(FitTileset{entry.id, grid->second}); });
        }
        return fitted.and_then([&] { return store.planSave(editor.level(), path); });
    });
}

} // namespace

std::vector<std::string> otherLevelsUsing(const std::string& tileset, const std::string& level, const Files& files)
{
    std::vector<std::string> found;
    for (const std::string& folder : std::set{folderOf(level), folderOf(tileset)}) {
        for (const std::string& path : filesIn(folder, {".tmx", ".tmj", ".json", ".xml"})) {
            Result<std::string> bytes = path == level ? std::string() : files.read(path);
            // Most files do not even name it, and need not be parsed.
            if (!bytes || bytes->find(extensionOf(tileset).substr(1)) == std::string::npos)
                continue;
            const Result<TiledFile> file = TiledFile::read(std::move(*bytes), path, {});
            const Map* map = file ? std::get_if<Map>(&file->content()) : nullptr;
            if (map && std::ranges::count(map->tilesets, tileset, [](const TilesetEntry& entry) {
                           return entry.source.target();
                       }) > 0)
                found.push_back(path);
        }
    }
    return found;
}

Followers planFollowers(const Level& level, const SavePlan& plan, const Files& files)
{
    Followers followers;
    const Grids grids = changedGrids(level, plan, files);
    std::set<std::string> levels;
    for (const auto& [tileset, grid] : grids) {
        followers.tilesets.push_back(tileset);
        std::ranges::copy(otherLevelsUsing(tileset, plan.files.back().path, files),
                          std::inserter(levels, levels.end()));
    }
    for (const std::string& path : levels) {
        followers.levels.push_back(path);
        Result<SavePlan> own = planFollower(path, grids, files);
        if (!own) {
            followers.failures.push_back({own.error().cause, path});
            continue;
        }
        for (OutputFile& file : own->files) {
            if (std::ranges::count(plan.files, file.path, &OutputFile::path)
                    + std::ranges::count(followers.files, file.path, &OutputFile::path)
                == 0)
                followers.files.push_back(std::move(file));
        }
    }
    return followers;
}

} // namespace rehearsal
