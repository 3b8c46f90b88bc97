#include "core/formats/LevelStore.h"
#include "core/formats/ProjectFile.h"
#include "core/level/Identity.h"

namespace rehearsal {
namespace {

/// The stock files that some content uses, directly or through other stock files.
template <typename Content>
void collectStock(const Content& content, const Assets& assets, std::set<std::string>& needed)
{
    forEachFile(content, [&](const FileRef& file, FileRole /*role*/) {
        if (!isStock(file.target()) || !needed.insert(file.target()).second)
            return;
        if (const auto prefab = assets.prefabs.find(file.target()); prefab != assets.prefabs.end())
            collectStock(*prefab->second, assets, needed);
        if (const auto tileset = assets.tilesets.find(file.target()); tileset != assets.tilesets.end())
            collectStock(*tileset->second, assets, needed);
    });
}

/// Spells paths for a file in `folder`, with those to the stock leading to its copy.
FileChange respellFor(const std::string& folder, const std::string& stockCopy)
{
    using Known = std::map<std::pair<std::string, std::string>, FileRef>;
    return [folder, stockCopy, known = std::make_shared<Known>()](const FileRef& file, FileRole /*role*/) {
        const auto [entry, isNew] = known->try_emplace({file.spelling(), file.target()});
        if (isNew)
            entry->second = isStock(file.target()) ? FileRef::to(stockCopy + '/' + fileNameOf(file.target()), folder)
                                                   : file.seenFrom(folder);
        return entry->second;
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

Result<> addFile(SavePlan& plan, const TiledFile& source, const TiledContent& now, const std::string& path,
                 const PropertyTypes& types)
{
    Result<WrittenFile> written =
        syntaxFor(source, path).and_then([&](Syntax syntax) { return source.write(now, syntax, types); });
    if (!written)
        return failure(written.error());
    plan.files.push_back({path, std::move(written->bytes)});
    plan.losses.insert(plan.losses.end(), written->losses.begin(), written->losses.end());
    return {};
}

} // namespace

std::string LevelStore::chooseStockCopy(const std::set<std::string>& needed, const std::string& folder) const
{
    // Once written, the copy is the user's to change.
    if (folderOf(m_stockCopy) == folder)
        return m_stockCopy;
    for (int attempt = 1;; ++attempt) {
        std::string copy = folder + '/' + fileNameOf(stockFolder) + (attempt > 1 ? '-' + std::to_string(attempt) : "");
        const bool free = std::ranges::all_of(needed, [&](const std::string& stock) {
            const std::string path = copy + '/' + fileNameOf(stock);
            return !m_files.exists(path) || m_files.read(path) == m_files.read(stock);
        });
        if (free)
            return copy;
    }
}

Result<> LevelStore::planAsset(SavePlan& plan, const std::string& path, const TiledContent& now,
                               const Assets& assets) const
{
    const TiledFile& source = m_sources.at(path);
    if (isStock(path) || (now == source.content() && !m_rewritten.contains(path)))
        return {};
    const FileChange respell = respellFor(folderOf(path), plan.stockCopy);
    const auto spelled = [&](const auto& content) { return TiledContent(withFilesChanged(content, respell)); };
    Result<> added = addFile(plan, source, std::visit(spelled, now), path, assets.types);
    if (added && hashOf(plan.files.back().bytes) == m_hashOnDisk.at(path))
        plan.files.pop_back();
    return added;
}

Result<SavePlan> LevelStore::planSave(const Level& level, const std::string& path) const
{
    const std::string target = realPath(path);
    const std::string folder = folderOf(target);
    const Assets& assets = level.assets();
    SavePlan plan;

    std::set<std::string> stock;
    collectStock(level.map(), assets, stock);
    plan.stockCopy = stock.empty() ? m_stockCopy : chooseStockCopy(stock, folder);
    for (const std::string& original : stock) {
        const std::string copy = plan.stockCopy + '/' + fileNameOf(original);
        if (m_files.exists(copy))
            continue;
        Result<std::string> bytes = m_files.read(original);
        if (!bytes)
            return failure(bytes.error());
        plan.files.push_back({copy, std::move(*bytes)});
    }

    Result<> planned;
    for (auto each = assets.tilesets.begin(); planned && each != assets.tilesets.end(); ++each)
        planned = planAsset(plan, each->first, *each->second, assets);
    for (auto each = assets.prefabs.begin(); planned && each != assets.prefabs.end(); ++each)
        planned = planAsset(plan, each->first, *each->second, assets);
    if (planned) {
        Map map = withFilesChanged(level.map(), respellFor(folder, plan.stockCopy));
        storeLinkedIds(map);
        planned = addFile(plan, m_sources.at(m_openedPath), map, target, assets.types);
    }
    if (!planned)
        return failure(planned.error());
    return plan;
}

std::vector<std::string> LevelStore::changedOutside(const SavePlan& plan) const
{
    std::vector<std::string> changed;
    for (const OutputFile& file : plan.files) {
        const auto known = m_hashOnDisk.find(file.path);
        if (known == m_hashOnDisk.end() || !m_files.exists(file.path))
            continue;
        const Result<std::string> bytes = m_files.read(file.path);
        if (!bytes || hashOf(*bytes) != known->second)
            changed.push_back(file.path);
    }
    return changed;
}

void LevelStore::markSaved(const SavePlan& plan)
{
    for (const OutputFile& file : plan.files) {
        m_hashOnDisk[file.path] = hashOf(file.bytes);
        m_rewritten.insert(file.path);
    }
    m_path = plan.files.back().path;
    m_stockCopy = plan.stockCopy;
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

    const FileChange respell = respellFor(folderOf(realPath(to)), {});
    const auto spelled = [&](const auto& content) { return TiledContent(withFilesChanged(content, respell)); };
    SavePlan plan;
    return addFile(plan, *source, std::visit(spelled, source->content()), realPath(to), types).map([&] {
        return std::move(plan);
    });
}

} // namespace rehearsal
