#include "core/edit/OutsideChanges.h"

namespace rehearsal {

std::vector<std::string> filesOnDisk(const Level& level, const LevelStore& store)
{
    std::vector<std::string> homes;
    const auto add = [&](const std::string& path) {
        if (const std::string home = store.homeOf(path); !isBuiltIn(home) && store.disk().hashes.contains(home))
            homes.push_back(home);
    };
    const auto addAll = [&](const auto& assets) {
        for (const auto& entry : assets)
            add(entry.first);
    };
    addAll(level.assets().tilesets);
    addAll(level.assets().prefabs);
    addAll(level.assets().behaviors);
    add(store.openedPath());
    return homes;
}

std::map<std::string, std::uint64_t> unsavedFiles(const Level& level, const LevelStore& store)
{
    const Result<SavePlan> plan = store.planSave(level, store.path());
    // What cannot be saved may be anywhere.
    std::map<std::string, std::uint64_t> unsaved;
    for (const std::string& home : plan ? std::vector<std::string>() : filesOnDisk(level, store))
        unsaved[home] = 0;
    for (const OutputFile& file : plan ? std::span(plan->files) : std::span<const OutputFile>()) {
        if (!store.disk().holds(file))
            unsaved[file.path] = hashOf(file.bytes);
    }
    return unsaved;
}

std::vector<OutsideChange> findOutsideChanges(const Level& level, const LevelStore& store,
                                              std::span<const std::string> homes, bool modified)
{
    std::vector<OutsideChange> changes;
    std::optional<std::map<std::string, std::uint64_t>> unsaved;
    for (const std::string& home : homes) {
        const Result<std::uint64_t> hash = store.files().read(home).map(hashOf);
        if (hash == store.disk().hashes.at(home))
            continue;
        if (!unsaved)
            unsaved = modified ? unsavedFiles(level, store) : std::map<std::string, std::uint64_t>();
        changes.push_back({home, unsaved->contains(home) && hash != unsaved->at(home)});
    }
    return changes;
}

} // namespace rehearsal
