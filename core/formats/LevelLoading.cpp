#include "core/base/Limits.h"
#include "core/formats/BehaviorFile.h"
#include "core/formats/LevelStore.h"
#include "core/formats/ProjectFile.h"

namespace rehearsal {
namespace {

/// Positions in `TiledContent`.
constexpr std::size_t mapKind = 0;
constexpr std::size_t tilesetKind = 1;
constexpr std::size_t prefabKind = 2;

} // namespace

Result<FreshFile> LevelStore::parse(const std::string& path, const std::string& place, Result<std::string> bytes,
                                    const PropertyTypes& types, std::size_t kind) const
{
    Result<TiledFile> file =
        std::move(bytes).and_then([&](std::string text) { return TiledFile::read(std::move(text), place, types); });
    if (!file)
        return failure(file.error());
    if (file->content().index() != kind) {
        const std::array kinds{say("Formats", "a map"), say("Formats", "a tileset"), say("Formats", "a template")};
        return failure(say("Formats", "this is %1, not %2").arg(kinds[file->content().index()]).arg(kinds[kind]), place,
                       1);
    }
    TiledContent content = file->content();
    if (!m_disk.homes.empty() && (place != path || kind == mapKind))
        content = withFilesChanged(content, [&](const FileRef& used, FileRole /*role*/) {
            const std::string known = knownAs(used.target());
            return known == used.target() ? used : FileRef::to(known, folderOf(path));
        });
    const std::uint64_t hash = file->hash();
    return FreshFile{path, hash, Cow(std::move(*file)), std::move(content)};
}

Result<FreshFile> LevelStore::readBehaviorFile(const std::string& path) const
{
    const std::string place = placeOf(path);
    return m_files->read(place).map([&](const std::string& text) {
        return FreshFile{.path = path,
                         .hash = hashOf(text),
                         .behavior = isStock(path) ? text : movedBehavior(text, place, folderOf(path))};
    });
}

void LevelStore::adopt(const FreshFile& file)
{
    markSeen(placeOf(file.path), file.hash);
    if (!file.behavior) {
        m_warnings.insert(m_warnings.end(), file.source->warnings().begin(), file.source->warnings().end());
        m_sources[file.path] = file.source;
    }
    if (file.path != m_openedPath)
        m_loads.push_back(file);
}

Assets LevelStore::blankAssets(const std::string& folder)
{
    Assets assets;
    if (Result<PropertyTypes> types = loadProjectTypes(folder, *m_files))
        assets.types = std::move(*types);
    else
        m_warnings.push_back(types.error());
    return assets;
}

Result<Level> LevelStore::open(const std::string& path)
{
    return open(path, m_files->read(realPath(path)));
}

Result<Level> LevelStore::create(const Map& map, const std::string& path)
{
    return open(path, TiledFile::create(map, path, {}).map([](WrittenFile file) { return std::move(file.bytes); }));
}

Result<Level> LevelStore::open(const std::string& path, Result<std::string> bytes)
{
    m_disk.path = m_openedPath = realPath(path);
    Assets assets = blankAssets(folderOf(m_openedPath));
    Result<FreshFile> file = parse(m_openedPath, m_openedPath, std::move(bytes), assets.types, mapKind);
    if (!file) // Named as the user named it.
        return failure(file.error().cause, path, file.error().line);
    adopt(*file);
    Map& map = std::get<Map>(file->content);
    loadUsed(assets, map);
    return checkPrefabChains(assets).map(
        [&] { return Level(std::move(map), folderOf(m_openedPath), std::move(assets)); });
}

Result<Level> LevelStore::resume(const std::string& openedPath, const std::string& sourcePath, std::string bytes,
                                 DiskState disk)
{
    m_openedPath = openedPath;
    Assets assets = blankAssets(folderOf(isBuiltIn(disk.path) ? sourcePath : disk.path));
    return parse(openedPath, sourcePath, std::move(bytes), assets.types, mapKind).map([&](FreshFile file) {
        m_sources[openedPath] = file.source;
        m_disk = std::move(disk);
        // They are about lines of the file, which may have been saved since.
        if (m_disk.hashes.contains(m_disk.path) && m_disk.hashes.at(m_disk.path) == file.hash)
            adopt(file);
        return Level(std::get<Map>(std::move(file.content)), folderOf(openedPath), std::move(assets));
    });
}

void LevelStore::loadUsed(Assets& assets, const Map& map)
{
    assets.unreadable.clear();
    for (const auto& [path, prefab] : std::map(assets.prefabs))
        loadUsedBy(assets, *prefab);
    forEachFile(map, [&](const FileRef& file, FileRole role) {
        if (role != FileRole::Image && role != FileRole::Other && !assets.unreadable.contains(file.target()))
            loadUnchecked(assets, file, role);
    });
}

Result<> LevelStore::load(Assets& assets, const FileRef& file, FileRole role)
{
    if (role == FileRole::Tileset || assets.prefabs.contains(file.target()))
        return loadUnchecked(assets, file, role);
    Assets tried = assets;
    const std::size_t known = m_loads.size();
    Result<> loaded = loadUnchecked(tried, file, role);
    if (checkPrefabChains(tried))
        assets = std::move(tried);
    else
        m_loads.resize(known);
    return loaded;
}

Result<> LevelStore::loadUnchecked(Assets& assets, const FileRef& file, FileRole role)
{
    const std::string& path = file.target();
    const bool isTileset = role == FileRole::Tileset;
    if (isTileset ? assets.tilesets.contains(path) : assets.prefabs.contains(path))
        return {};
    const std::string place = placeOf(path);
    const Result<FreshFile> fresh =
        parse(path, place, m_files->read(place), assets.types, isTileset ? tilesetKind : prefabKind);
    if (!fresh) {
        assets.unreadable.insert_or_assign(path, fresh.error());
        return failure(fresh.error());
    }
    assets.unreadable.erase(path);
    adopt(*fresh);
    if (isTileset) {
        assets.tilesets.emplace(path, std::get<Tileset>(fresh->content));
        return {};
    }
    assets.prefabs.emplace(path, std::get<Prefab>(fresh->content));
    return checkPrefabChains(assets).and_then([&] {
        loadUsedBy(assets, std::get<Prefab>(fresh->content));
        return checkPrefabChains(assets);
    });
}

/// What the prefab lacks is noted in the assets, and shown as a placeholder.
void LevelStore::loadUsedBy(Assets& assets, const Prefab& prefab)
{
    for (const TilesetEntry& entry : prefab.tilesets) {
        if (!entry.source.empty())
            loadUnchecked(assets, entry.source, FileRole::Tileset);
    }
    if (!prefab.object.prefab.empty())
        loadUnchecked(assets, prefab.object.prefab, FileRole::Prefab);
}

Result<std::string> LevelStore::loadBehavior(Assets& assets, const std::string& path)
{
    if (const auto loaded = assets.behaviors.find(path); loaded != assets.behaviors.end())
        return *loaded->second;
    return readBehaviorFile(path).map([&](const FreshFile& file) {
        adopt(file);
        return *assets.behaviors.emplace(path, file.behavior.value_or("")).first->second;
    });
}

std::string LevelStore::homeOf(const std::string& path) const
{
    const auto found = m_disk.homes.find(path);
    return path == m_openedPath ? m_disk.path : found == m_disk.homes.end() ? path : found->second;
}

std::string LevelStore::placeOf(const std::string& path) const
{
    const std::string home = homeOf(path);
    return home != path && isStock(path) && !m_files->exists(home) ? path : home;
}

std::string LevelStore::knownAs(const std::string& home) const
{
    const auto found = std::ranges::find_if(m_disk.homes, [&](const auto& entry) { return entry.second == home; });
    return found == m_disk.homes.end() ? home : found->first;
}

Result<FreshFile> LevelStore::reread(const std::string& path, const Assets& assets) const
{
    if (assets.behaviors.contains(path))
        return m_files->read(homeOf(path))
            .and_then([&](std::string text) { return readBehavior(std::move(text), homeOf(path)); })
            .and_then([&](const Behavior& /*whole*/) { return readBehaviorFile(path); });
    if (path != m_openedPath && !assets.has(path))
        return failure(say("Commands", "nothing in the level refers to \"%1\"").arg(homeOf(path)));
    const std::size_t kind = path == m_openedPath ? mapKind : assets.tilesets.contains(path) ? tilesetKind : prefabKind;
    return parse(path, homeOf(path), m_files->read(homeOf(path)), assets.types, kind);
}

Result<> LevelStore::checkPrefabChains(const Assets& assets) const
{
    for (const auto& [path, prefab] : assets.prefabs) {
        std::vector<std::string> chain{path};
        for (auto next = assets.prefabs.find(prefab->object.prefab.target()); next != assets.prefabs.end();
             next = assets.prefabs.find(next->second->object.prefab.target())) {
            const auto source = m_sources.find(chain.back());
            const int line = source == m_sources.end() ? 0 : source->second->lineOf("template", "object");
            if (std::ranges::count(chain, next->first) > 0)
                return failure(say("Formats", "the template \"%1\" is part of a cycle: it uses itself")
                                   .arg(fileNameOf(next->first)),
                               chain.back(), line);
            if (chain.size() == limits::prefabChain)
                return failure(say("Formats", "templates use each other more than %1 deep, or in a cycle")
                                   .arg(limits::prefabChain),
                               chain.back(), line);
            chain.push_back(next->first);
        }
    }
    return {};
}

} // namespace rehearsal
