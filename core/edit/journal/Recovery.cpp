#include "core/edit/journal/Recovery.h"

#include "core/base/Overloaded.h"
#include "core/edit/Editor.h"
#include "core/edit/OutsideChanges.h"
#include "core/edit/journal/Archive.h"

namespace rehearsal::journal {
namespace {

/// Files are matched one by one, since a save may end between any two.
void settleSave(Contents& contents, const DiskState& intended, const Files& files)
{
    bool complete = true;
    DiskState reached = intended;
    reached.hashes = contents.disk.hashes;
    for (const auto& [path, hash] : intended.hashes) {
        if (reached.hashes.contains(path) && reached.hashes.at(path) == hash)
            continue;
        if (files.read(path).map(hashOf) == hash)
            reached.hashes[path] = hash;
        else
            complete = false;
    }
    if (complete)
        contents.saved = contents.done;
    else if (reached.hashes == contents.disk.hashes || intended.path != contents.disk.path)
        return;
    else
        contents.saved.reset();
    contents.disk = std::move(reached);
}

void note(const Record& record, Contents& contents, std::optional<DiskState>& intended)
{
    const bool small = record.kind >= RecordKind::Moved && record.kind <= RecordKind::Settled;
    const std::string body = small ? record.body() : std::string();
    const PropertyTypes types;
    ArchiveReader in(body, types);
    // Whatever follows the beginning of a save shows that it is over.
    intended.reset();
    switch (record.kind) {
    case RecordKind::Opening:
        contents.opening = record;
        break;
    case RecordKind::Given:
        contents.given.push_back(record);
        break;
    case RecordKind::Done:
        if (contents.saved > contents.done)
            contents.saved.reset();
        contents.steps.resize(contents.done++);
        contents.steps.push_back(record);
        break;
    case RecordKind::Behind:
    case RecordKind::Ahead:
        if (contents.steps.size() != contents.inherited.size())
            throw Garbled();
        contents.inherited.push_back(record);
        contents.steps.push_back(record);
        contents.done = record.kind == RecordKind::Behind ? contents.steps.size() : contents.done;
        break;
    case RecordKind::Moved:
        contents.done = std::min<std::size_t>(in.next<std::uint64_t>(), contents.steps.size());
        break;
    case RecordKind::Saving:
        intended = in.next<DiskState>();
        break;
    case RecordKind::Settled:
        contents.disk = in.next<DiskState>();
        contents.saved = in.next<std::optional<std::uint64_t>>();
        break;
    }
}

/// Whether all that an edit names is there. Ids that were made up for a file can change with its project's types.
bool fits(const Edit& edit, const Level& level)
{
    const auto exist = [&](const auto& items, const auto& idOf) {
        return std::ranges::all_of(items, [&](const auto& item) { return level.placeOf(idOf(item)); });
    };
    return std::visit(
        Overloaded{[&](const SwapPositions& moves) { return exist(moves.ids, std::identity()); },
                   [&](const SwapObjects& swaps) {
                       return exist(swaps.objects, [](const Cow<Object>& one) { return one->id; });
                   },
                   [&](const SwapObjectPresence& presence) {
                       return exist(presence.toRemove, std::identity())
                              && std::ranges::all_of(presence.toInsert, [&](const PlacedObject& placed) {
                                     return level.findLayer(placed.layer) && !level.placeOf(placed.object->id);
                                 });
                   },
                   [&](const SwapLayerPresence& presence) {
                       return (presence.place.parent == LayerId::None || level.findLayer(presence.place.parent))
                              && presence.place.index
                                     < std::ssize(level.childrenOf(presence.place.parent)) + (presence.layer ? 1 : 0);
                   },
                   [&](const auto& other) {
                       if constexpr (requires { other.layer; })
                           return level.findLayer(other.layer) != nullptr;
                       else
                           return true;
                   }},
        edit);
}

void applyAll(std::vector<Edit>& edits, Recovered& recovered)
{
    for (Edit& edit : edits) {
        if (!fits(edit, recovered.level))
            throw Garbled();
        ChangeSet unheard;
        apply(edit, recovered.level, recovered.store->editSources(), unheard);
    }
}

void replay(const Contents& contents, Recovered& recovered)
{
    const PropertyTypes types = recovered.level.assets().types;
    for (const Record& record : contents.given) {
        auto edits = ArchiveReader(record.body(), types).next<std::vector<Edit>>();
        applyAll(edits, recovered);
    }
    std::vector<Cow<Step>>& steps = recovered.past.steps;
    std::size_t position = 0;
    const auto goTo = [&](std::size_t wanted) {
        while (position != wanted) {
            Step& step = steps[position < wanted ? position++ : --position].edit();
            std::ranges::reverse(step.edits);
            applyAll(step.edits, recovered);
        }
    };
    for (const Record& record : contents.inherited) {
        const std::string body = record.body();
        ArchiveReader in(body, types);
        steps.emplace_back(Step{in.next<Message>(), in.next<std::vector<Edit>>(), in.next<std::uint64_t>()});
        position = record.kind == RecordKind::Behind ? steps.size() : position;
    }
    for (std::size_t index = 0; index < contents.steps.size(); ++index) {
        if (contents.steps[index].kind != RecordKind::Done)
            continue;
        goTo(index);
        steps.resize(position++);
        const std::string body = contents.steps[index].body();
        ArchiveReader in(body, types);
        Step& step = steps.emplace_back(Step{in.next<Message>(), in.next<std::vector<Edit>>()}).edit();
        applyAll(step.edits, recovered);
        step.weight = body.size() + weightOf(step.edits);
    }
    goTo(contents.done);
}

/// Takes the edits to some files out of a history, and the steps that then do nothing.
void dropEditsTo(const std::set<std::string>& paths, Past& past)
{
    const auto isToThem =
        Overloaded{[&]<typename Content>(const SwapFile<Content>& file) { return paths.contains(file.path); },
                   [](const auto& /*other*/) { return false; }};
    for (Cow<Step>& step : past.steps)
        std::erase_if(step.edit().edits, [&](const Edit& edit) { return std::visit(isToThem, edit); });
    const auto isEmpty = [](const Cow<Step>& step) { return step->edits.empty(); };
    const auto renumbered = [&](std::size_t count) {
        return count - std::ranges::count_if(std::span(past.steps).first(count), isEmpty);
    };
    past.done = renumbered(past.done);
    past.saved = past.saved ? std::optional(renumbered(*past.saved)) : std::nullopt;
    std::erase_if(past.steps, isEmpty);
}

/// Whether a tileset's file numbers its tiles otherwise than the level does, now or at any step.
bool renumbersTiles(const std::string& path, const Recovered& recovered)
{
    const Assets& assets = recovered.level.assets();
    const Result<FreshFile> fresh = recovered.store->reread(path, assets);
    const auto* onDisk = fresh && assets.tilesets.contains(path) ? std::get_if<Tileset>(&fresh->content) : nullptr;
    const auto differs = [&](const Tileset& known) { return known.statedLayout().x != onDisk->statedLayout().x; };
    const auto holdsOther = [&](const Edit& edit) {
        const auto* swap = std::get_if<SwapTilesetFile>(&edit);
        return swap && swap->path == path && swap->content && differs(**swap->content);
    };
    return onDisk
           && (differs(*assets.tilesets.at(path))
               || std::ranges::any_of(recovered.past.steps, [&](const Cow<Step>& step) {
                      return std::ranges::any_of(step->edits, holdsOther);
                  }));
}

void takeChangedAssets(Recovered& recovered)
{
    LevelStore& store = *recovered.store;
    std::vector<std::string> homes = filesOnDisk(recovered.level, store);
    std::erase(homes, store.path());
    std::set<std::string> taken;
    for (const OutsideChange& change :
         findOutsideChanges(recovered.level, store, homes, recovered.past.saved != recovered.past.done)) {
        if (!change.clashes && !renumbersTiles(store.knownAs(change.home), recovered))
            taken.insert(store.knownAs(change.home));
    }
    recovered.departs = !taken.empty();
    dropEditsTo(taken, recovered.past);
    Assets& assets = recovered.level.editAssets();
    for (const std::string& path : taken) {
        store.editSources().erase(path);
        // Even if the map does not use it now, some step may.
        if (assets.behaviors.erase(path) > 0)
            store.loadBehavior(assets, path);
        else if (assets.tilesets.erase(path) > 0)
            store.load(assets, FileRef::spelled(path, {}), FileRole::Tileset);
        else if (assets.prefabs.erase(path) > 0)
            store.load(assets, FileRef::spelled(path, {}), FileRole::Prefab);
    }
    store.loadUsed(assets, recovered.level.map());
}

} // namespace

bool Contents::matches(std::uint64_t levelHash) const
{
    return disk.hashes.contains(disk.path) && disk.hashes.at(disk.path) == levelHash;
}

std::optional<Contents> scan(std::string_view bytes, const Files& files)
{
    if (!bytes.starts_with(std::string(formatName).append(version)))
        return std::nullopt;
    std::string_view rest = bytes.substr(formatName.size() + version.size());
    Contents contents;
    std::optional<DiskState> intended;
    try {
        while (const std::optional<Record> record = Record::take(rest))
            note(*record, contents, intended);
    } catch (const Garbled&) {
        return std::nullopt;
    }
    if (contents.disk.path.empty())
        return std::nullopt;
    contents.soundSize = bytes.size() - rest.size();
    if (contents.saved > contents.steps.size())
        contents.saved.reset();
    if (intended)
        settleSave(contents, *intended, files);
    return contents;
}

Result<Recovered> recover(const Contents& contents, const Files& files)
try {
    Recovered recovered{.store = std::make_unique<LevelStore>(files),
                        .past = {.done = contents.done, .saved = contents.saved}};
    std::string opening = contents.opening.body();
    const PropertyTypes none;
    ArchiveReader in(opening, none);
    const auto openedPath = in.next<std::string>();
    const auto sourcePath = in.next<std::string>();
    // The rest is the text, which may be too large to copy quickly.
    opening.erase(0, opening.size() - in.length());
    return recovered.store->resume(openedPath, sourcePath, std::move(opening), contents.disk)
        .and_then([&](Level level) {
            recovered.level = std::move(level);
            replay(contents, recovered);
            takeChangedAssets(recovered);
            return recovered.store->checkPrefabChains(recovered.level.assets());
        })
        .map([&] { return std::move(recovered); });
} catch (const Garbled&) {
    return failure(say("Journal", "its history is damaged"), contents.disk.path);
}

} // namespace rehearsal::journal
