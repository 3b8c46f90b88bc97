#include "core/base/Limits.h"
#include "core/formats/LevelStore.h"
#include "core/formats/ProjectFile.h"

#include <xxhash.h>

namespace rehearsal {

std::uint64_t hashOf(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

template <typename Content>
Result<Content> LevelStore::read(const std::string& path, Result<std::string> bytes, const PropertyTypes& types)
{
    if (!bytes)
        return failure(bytes.error());
    const std::uint64_t hash = hashOf(*bytes);
    Result<TiledFile> file = TiledFile::read(std::move(*bytes), path, types);
    if (!file)
        return failure(file.error());
    if (!std::holds_alternative<Content>(file->content())) {
        const std::array kinds{say("Formats", "a map"), say("Formats", "a tileset"), say("Formats", "a template")};
        return failure(say("Formats", "this is %1, not %2")
                           .arg(kinds[file->content().index()])
                           .arg(kinds[TiledContent(Content()).index()]),
                       path, 1);
    }
    m_warnings.insert(m_warnings.end(), file->warnings().begin(), file->warnings().end());
    m_hashOnDisk[path] = hash;
    return std::get<Content>(m_sources.insert_or_assign(path, std::move(*file)).first->second.content());
}

Result<Level> LevelStore::open(const std::string& path)
{
    return open(path, m_files.read(realPath(path)));
}

Result<Level> LevelStore::create(const Map& map, const std::string& path)
{
    return open(path, TiledFile::create(map, path, {}).map([](WrittenFile file) { return std::move(file.bytes); }));
}

Result<Level> LevelStore::open(const std::string& path, Result<std::string> bytes)
{
    m_path = m_openedPath = realPath(path);
    const std::string folder = folderOf(m_path);
    Assets assets;
    if (Result<PropertyTypes> types = loadProjectTypes(folder, m_files))
        assets.types = std::move(*types);
    else
        m_warnings.push_back(types.error());

    Result<Map> map = read<Map>(m_path, std::move(bytes), assets.types);
    if (!map) // Named as the user named it.
        return failure(map.error().cause, path, map.error().line);
    forEachFile(*map, [&](const FileRef& file, FileRole role) {
        if (role != FileRole::Image && role != FileRole::Other && !assets.unreadable.contains(file.target()))
            loadUnchecked(assets, file, role);
    });
    if (const Result<> sound = checkPrefabChains(assets); !sound)
        return failure(sound.error());
    return Level(std::move(*map), folder, std::move(assets));
}

Result<> LevelStore::load(Assets& assets, const FileRef& file, FileRole role)
{
    if (role == FileRole::Tileset || assets.prefabs.contains(file.target()))
        return loadUnchecked(assets, file, role);
    Assets tried = assets;
    Result<> loaded = loadUnchecked(tried, file, role);
    if (checkPrefabChains(tried))
        assets = std::move(tried);
    return loaded;
}

Result<> LevelStore::loadUnchecked(Assets& assets, const FileRef& file, FileRole role)
{
    const std::string& path = file.target();
    if (role == FileRole::Tileset ? assets.tilesets.contains(path) : assets.prefabs.contains(path))
        return {};
    const auto unreadable = [&](const Error& error) {
        assets.unreadable.insert_or_assign(path, error);
        return failure(error);
    };
    assets.unreadable.erase(path);

    if (role == FileRole::Tileset) {
        Result<Tileset> tileset = read<Tileset>(path, m_files.read(path), assets.types);
        if (!tileset)
            return unreadable(tileset.error());
        assets.tilesets.emplace(path, std::move(*tileset));
        return {};
    }
    const Result<Prefab> prefab = read<Prefab>(path, m_files.read(path), assets.types);
    if (!prefab)
        return unreadable(prefab.error());
    assets.prefabs.emplace(path, *prefab);
    if (const Result<> sound = checkPrefabChains(assets); !sound)
        return sound;
    // What the prefab lacks is noted in the assets, and shown as a placeholder.
    for (const TilesetEntry& entry : prefab->tilesets) {
        if (!entry.source.empty())
            loadUnchecked(assets, entry.source, FileRole::Tileset);
    }
    if (!prefab->object.prefab.empty())
        loadUnchecked(assets, prefab->object.prefab, FileRole::Prefab);
    return checkPrefabChains(assets);
}

Result<std::string> LevelStore::loadBehavior(Assets& assets, const std::string& path)
{
    if (const auto loaded = assets.behaviors.find(path); loaded != assets.behaviors.end())
        return *loaded->second;
    return m_files.read(path).map([&](std::string text) {
        m_hashOnDisk[path] = m_hashOnDisk[homeOf(path)] = hashOf(text);
        assets.behaviors.emplace(path, text);
        return m_behaviorSources[path] = std::move(text);
    });
}

std::string LevelStore::homeOf(const std::string& path) const
{
    const auto found = m_homes.find(path);
    return found == m_homes.end() ? path : found->second;
}

std::string LevelStore::knownAs(const std::string& home) const
{
    const auto found = std::ranges::find_if(m_homes, [&](const auto& entry) { return entry.second == home; });
    return found == m_homes.end() ? home : found->first;
}

Result<FreshFile> LevelStore::reread(const std::string& path, const PropertyTypes& types) const
{
    const FileChange known = [&](const FileRef& file, FileRole /*role*/) {
        const std::string name = knownAs(file.target());
        return name == file.target() && homeOf(path) == path ? file : FileRef::to(name, folderOf(path));
    };
    return m_files.read(homeOf(path)).and_then([&](std::string bytes) -> Result<FreshFile> {
        const std::uint64_t hash = hashOf(bytes);
        if (m_behaviorSources.contains(path) || extensionOf(path) == behaviorExtension)
            return FreshFile{.path = path, .hash = hash, .behavior = std::move(bytes)};
        return TiledFile::read(std::move(bytes), homeOf(path), types).map([&](TiledFile source) {
            TiledContent content = withFilesChanged(source.content(), known);
            return FreshFile{path, std::move(source), hash, std::move(content)};
        });
    });
}

void LevelStore::accept(FreshFile file)
{
    m_hashOnDisk[homeOf(file.path)] = file.hash;
    if (file.behavior)
        m_behaviorSources[file.path] = std::move(*file.behavior);
    else
        m_sources.insert_or_assign(file.path, std::move(file.source));
}

Result<> LevelStore::checkPrefabChains(const Assets& assets) const
{
    for (const auto& [path, prefab] : assets.prefabs) {
        std::vector<std::string> chain{path};
        for (auto next = assets.prefabs.find(prefab->object.prefab.target()); next != assets.prefabs.end();
             next = assets.prefabs.find(next->second->object.prefab.target())) {
            const auto source = m_sources.find(chain.back());
            const int line = source == m_sources.end() ? 0 : source->second.lineOf("template", "object");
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
