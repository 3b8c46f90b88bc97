#include "core/edit/SharedTilesets.h"

#include "core/edit/commands/TilesetEdits.h"

namespace rehearsal {
namespace {

using Tilesets = std::map<std::string, Tileset>;

Tilesets changedTilesets(const Level& level, const SavePlan& plan, const Files& files)
{
    Tilesets changed;
    for (const auto& [path, tileset] : level.assets().tilesets) {
        const std::string& home = plan.homes.contains(path) ? plan.homes.at(path) : path;
        const auto written = std::ranges::find(plan.files, home, &OutputFile::path);
        Assets disk;
        if (written == plan.files.end() || !LevelStore(files).load(disk, FileRef::spelled(home, {}), FileRole::Tileset)
            || namesTilesAlike(*disk.tilesets.at(home), *tileset))
            continue;
        if (const Result<TiledFile> file = TiledFile::read(written->bytes, home, level.assets().types))
            changed[home] = std::get<Tileset>(file->content());
    }
    return changed;
}

Result<SavePlan> planFollower(const std::string& path, const Tilesets& changed, const Files& files)
{
    LevelStore store(files);
    return store.open(path).and_then([&](Level level) {
        Editor editor(std::move(level), store);
        Transaction transaction(editor);
        Result<> followed;
        for (const auto& [file, tileset] : changed) {
            if (followed && editor.level().assets().tilesets.contains(file))
                followed = replaceTilesetFile(transaction, file, tileset);
        }
        return followed.and_then([&] { return store.planSave(editor.level(), path); });
    });
}

} // namespace

std::vector<std::string> otherLevelsUsing(const std::string& tileset, const std::string& level, const Files& files)
{
    std::vector<std::string> found;
    for (const std::string& folder : std::set{folderOf(level), folderOf(tileset)}) {
        for (const std::string& path : filesIn(folder, {".tmx", ".tmj", ".json", ".xml"})) {
            Result<std::string> bytes = path == level ? std::string() : files.read(path);
            // Most other JSON names neither, and need not be parsed.
            if (!bytes || (bytes->find("source") == std::string::npos && bytes->find("template") == std::string::npos))
                continue;
            const Result<Level> other = LevelStore(files).open(path, std::move(bytes));
            if (other && other->assets().tilesets.contains(tileset))
                found.push_back(path);
        }
    }
    return found;
}

Followers planFollowers(const Level& level, const SavePlan& plan, const Files& files)
{
    Followers followers;
    const Tilesets changed = changedTilesets(level, plan, files);
    std::set<std::string> levels;
    for (const auto& [tileset, content] : changed) {
        followers.tilesets.push_back(tileset);
        std::ranges::copy(otherLevelsUsing(tileset, plan.files.back().path, files),
                          std::inserter(levels, levels.end()));
    }
    for (const std::string& path : levels) {
        const Result<SavePlan> own = planFollower(path, changed, files);
        if (!own)
            followers.failures.push_back({own.error().cause, path});
        std::vector<OutputFile> needed = own.value_or(SavePlan()).files;
        std::erase_if(needed, [&](const OutputFile& file) {
            return std::ranges::count(plan.files, file.path, &OutputFile::path) > 0
                   || files.read(file.path) == file.bytes;
        });
        if (!own || !needed.empty())
            followers.levels.push_back(path);
        for (OutputFile& file : needed) {
            if (std::ranges::count(followers.files, file.path, &OutputFile::path) == 0)
                followers.files.push_back(std::move(file));
        }
    }
    return followers;
}

} // namespace rehearsal
