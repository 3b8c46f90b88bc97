#include "core/formats/BehaviorFile.h"
#include "core/formats/LevelStore.h"
#include "core/formats/ProjectFile.h"
#include "core/level/Identity.h"

namespace rehearsal {
namespace {

using Homes = std::map<std::string, std::string>;

/// Calls `visit(path, content)` for each tileset and prefab.
template <typename Visit>
void forEachAsset(const Assets& assets, const Visit& visit)
{
    for (const auto& [path, tileset] : assets.tilesets)
        visit(path, TiledContent(*tileset));
    for (const auto& [path, prefab] : assets.prefabs)
        visit(path, TiledContent(*prefab));
}

void collectStockOfAsset(const std::string& path, const Assets& assets, std::set<std::string>& needed);

/// The stock files that some content uses, directly or through other stock files.
template <typename Content>
void collectStock(const Content& content, const Assets& assets, std::set<std::string>& needed)
{
    forEachFile(content, [&](const FileRef& file, FileRole /*role*/) {
        if (isStock(file.target()) && needed.insert(file.target()).second)
            collectStockOfAsset(file.target(), assets, needed);
    });
}

void collectStockOfAsset(const std::string& path, const Assets& assets, std::set<std::string>& needed)
{
    if (const auto prefab = assets.prefabs.find(path); prefab != assets.prefabs.end())
        collectStock(*prefab->second, assets, needed);
    if (const auto tileset = assets.tilesets.find(path); tileset != assets.tilesets.end())
        collectStock(*tileset->second, assets, needed);
}

/// Spells the paths of the file `from` for one at `to`, with those to files that have homes leading there.
FileChange respellFor(const std::string& from, const std::string& to, const Homes& homes)
{
    using Known = std::map<std::pair<std::string, std::string>, FileRef>;
    return [placeless = isBuiltIn(from), folder = folderOf(to), &homes,
            known = std::make_shared<Known>()](const FileRef& file, FileRole /*role*/) {
        const auto [entry, isNew] = known->try_emplace({file.spelling(), file.target()});
        if (!isNew)
            return entry->second;
        // A file without a place can only have had absolute paths, which nobody chose.
        if (const auto home = homes.find(file.target()); home != homes.end())
            return entry->second = FileRef::to(home->second, folder);
        return entry->second = placeless && file.spelling() == file.target() ? FileRef::to(file.target(), folder)
                                                                             : file.seenFrom(folder);
    };
}

/// A file keeps its syntax for as long as it keeps its extension, whatever that is.
Result<Syntax> syntaxFor(const TiledFile& source, const std::string& path)
{
    if (extensionOf(path) == extensionOf(source.path()))
        return source.syntax();
    if (const std::optional<Syntax> named = syntaxNamedBy(path))
        return *named;
    return failure(say("Formats", "the name must end in .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml or .json"), path);
}

/// Without a `source`, the file is new.
Result<> addFile(SavePlan& plan, const TiledFile* source, const TiledContent& now, const std::string& path,
                 const PropertyTypes& types)
{
    Result<WrittenFile> written =
        source ? syntaxFor(*source, path).and_then([&](Syntax syntax) { return source->write(now, syntax, types); })
               : TiledFile::create(now, path, types);
    if (!written)
        return failure(written.error());
    plan.files.push_back({path, std::move(written->bytes)});
    plan.losses.insert(plan.losses.end(), written->losses.begin(), written->losses.end());
    return {};
}

} // namespace

DiskState DiskState::after(const SavePlan& plan) const
{
    DiskState next{plan.files.back().path, plan.stockCopy, homes, hashes};
    for (const OutputFile& file : plan.files)
        next.hashes[file.path] = hashOf(file.bytes);
    for (const auto& [known, home] : plan.homes) {
        next.homes[known] = home;
        // A copy of the stock that was already there is taken to be like the original.
        if (const auto original = hashes.find(known); original != hashes.end())
            next.hashes.try_emplace(home, original->second);
    }
    return next;
}

bool DiskState::holds(const OutputFile& file) const
{
    const auto known = hashes.find(file.path);
    return known != hashes.end() && known->second == hashOf(file.bytes);
}

bool LevelStore::isAsRead(const std::string& path, const TiledContent& now) const
{
    const auto source = m_sources.find(path);
    return source != m_sources.end() && source->second->path() == path && source->second->content() == now;
}

bool LevelStore::isAsRead(const std::string& path, const std::string& behavior) const
{
    return m_disk.holds({path, behavior}) && (isStock(path) || !m_disk.homes.contains(path));
}

std::string LevelStore::chooseStockCopy(const std::set<std::string>& needed, const std::set<std::string>& edited,
                                        const std::string& folder) const
{
    // Once written, the copy is the user's to change.
    if (folderOf(m_disk.stockCopy) == folder)
        return m_disk.stockCopy;
    return unusedPath(folder + '/' + fileNameOf(stockFolder), [&](const std::string& copy) {
        return std::ranges::any_of(needed, [&](const std::string& stock) {
            const std::string path = copy + '/' + fileNameOf(stock);
            return m_files->exists(path)
                   && (edited.contains(stock) || m_files->read(path) != m_files->read(placeOf(stock)));
        });
    });
}

std::map<std::string, std::string> LevelStore::changedAssets(const Assets& assets, const std::string& target) const
{
    std::map<std::string, std::string> changed;
    forEachAsset(assets, [&](const std::string& path, const TiledContent& now) {
        if (!isAsRead(path, now))
            changed[path] =
                extensionFor(std::holds_alternative<Tileset>(now) ? FileRole::Tileset : FileRole::Prefab, target);
    });
    for (const auto& [path, text] : assets.behaviors) {
        if (!isAsRead(path, *text))
            changed[path] = behaviorExtension;
    }
    return changed;
}

void LevelStore::chooseHomes(SavePlan& plan, const Level& level, const std::string& target) const
{
    const std::string folder = folderOf(target);
    std::set<std::string> stock;
    std::set<std::string> edited;
    std::set<std::string> taken;
    collectStock(level.map(), level.assets(), stock);
    for (const auto& [path, extension] : changedAssets(level.assets(), target)) {
        collectStockOfAsset(path, level.assets(), stock);
        if (isStock(path)) {
            stock.insert(path);
            edited.insert(path);
        } else if (m_disk.homes.contains(path) && folderOf(homeOf(path)) == folder) {
            plan.homes[path] = homeOf(path);
        } else if (m_disk.homes.contains(path) || !m_disk.hashes.contains(path) || isBuiltIn(path)) {
            plan.homes[path] =
                unusedPath((folder + '/').append(stemOf(path)).append(extension), [&](const std::string& home) {
                    return m_files->exists(home) || !taken.insert(home).second;
                });
        }
    }
    plan.stockCopy = stock.empty() ? m_disk.stockCopy : chooseStockCopy(stock, edited, folder);
    for (const std::string& original : stock)
        plan.homes[original] = plan.stockCopy + '/' + fileNameOf(original);
}

Result<> LevelStore::planAsset(SavePlan& plan, const std::string& path, const TiledContent& now,
                               const PropertyTypes& types) const
{
    const std::string home = plan.homes.contains(path) ? plan.homes.at(path) : path;
    const auto source = m_sources.find(path);
    const auto known = m_disk.hashes.find(home);
    if (isAsRead(path, now) && (known == m_disk.hashes.end() || known->second == source->second->hash()))
        return {};
    Result<> added = addFile(plan, source == m_sources.end() ? nullptr : &*source->second,
                             withFilesChanged(now, respellFor(path, home, plan.homes)), home, types);
    if (added && m_disk.holds(plan.files.back()) && m_files->exists(home))
        plan.files.pop_back();
    return added;
}

void LevelStore::planBehavior(SavePlan& plan, const std::string& path, const std::string& text) const
{
    const std::string home = plan.homes.contains(path) ? plan.homes.at(path) : path;
    OutputFile file{home, isStock(path) ? text : movedBehavior(text, path, folderOf(home))};
    const bool keeps = m_disk.hashes.contains(home) ? m_disk.holds(file) && (home == path || m_files->exists(home))
                                                    : isAsRead(path, text);
    if (!keeps)
        plan.files.push_back(std::move(file));
}

Result<SavePlan> LevelStore::planSave(const Level& level, const std::string& path) const
{
    const std::string target = realPath(path);
    const PropertyTypes& types = level.assets().types;
    SavePlan plan;
    chooseHomes(plan, level, target);

    Result<> planned;
    forEachAsset(level.assets(), [&](const std::string& asset, const TiledContent& now) {
        planned = planned.and_then([&] { return planAsset(plan, asset, now, types); });
    });
    for (const auto& [behavior, text] : level.assets().behaviors)
        planBehavior(plan, behavior, *text);
    for (auto each = plan.homes.begin(); planned && each != plan.homes.end(); ++each) {
        const std::string& home = each->second;
        if (!m_files->exists(home) && std::ranges::count(plan.files, home, &OutputFile::path) == 0)
            planned = m_files->read(placeOf(each->first)).map([&](std::string bytes) {
                plan.files.push_back({home, std::move(bytes)});
            });
    }
    if (planned) {
        Map map =
            withFilesChanged(level.map(), respellFor(target == m_openedPath ? "" : m_openedPath, target, plan.homes));
        storeLinkedIds(map);
        planned = addFile(plan, &*m_sources.at(m_openedPath), map, target, types);
    }
    return planned.map([&] { return std::move(plan); });
}

std::vector<std::string> LevelStore::changedOutside(const SavePlan& plan) const
{
    std::vector<std::string> changed;
    for (const OutputFile& file : plan.files) {
        const auto known = m_disk.hashes.find(file.path);
        if (known == m_disk.hashes.end() || !m_files->exists(file.path))
            continue;
        const Result<std::string> bytes = m_files->read(file.path);
        if (!bytes || (hashOf(*bytes) != known->second && *bytes != file.bytes))
            changed.push_back(file.path);
    }
    return changed;
}

Result<SavePlan> planConversion(const std::string& from, const std::string& to, const Files& files,
                                std::vector<Error>& warnings)
{
    const std::string path = realPath(from);
    const Result<PropertyTypes> declared = loadProjectTypes(folderOf(path), files);
    if (!declared)
        warnings.push_back(declared.error());
    const PropertyTypes types = declared.value_or(PropertyTypes());
    const Result<TiledFile> source =
        files.read(path).and_then([&](std::string bytes) { return TiledFile::read(std::move(bytes), path, types); });
    if (!source)
        return failure(source.error().cause, from, source.error().line);
    warnings.insert(warnings.end(), source->warnings().begin(), source->warnings().end());

    SavePlan plan;
    const TiledContent respelled = withFilesChanged(source->content(), respellFor(path, realPath(to), plan.homes));
    return addFile(plan, &*source, respelled, realPath(to), types).map([&] { return std::move(plan); });
}

} // namespace rehearsal
