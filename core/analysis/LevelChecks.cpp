#include "core/analysis/Checks.h"

namespace rehearsal {

// The checks that any Tiled map can fail, and the list of all.
namespace {

/// Calls `visit(subject, property, value)` for each value that the level, a layer or an object has.
template <typename Visit>
void forEachStatedValue(const Level& level, const Visit& visit)
{
    const auto visitAll = [&](const Subject& subject, const Property& property) {
        const std::span one(&property, 1);
        forEachValue(one, [&](const Value& value) { visit(subject, property, value); });
    };
    for (const Property& property : level.map().properties)
        visitAll(WholeLevel(), property);
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        for (const Property& property : layer.properties)
            visitAll(layer.id, property);
        for (const Cow<Object>& object : *layer.objects) {
            for (const Property& property : object->properties)
                visitAll(ObjectIds{object->id}, property);
        }
    });
}

Problem problemOf(const Subject& subject, Message cause)
{
    const auto* ids = std::get_if<ObjectIds>(&subject);
    const auto* layer = std::get_if<LayerId>(&subject);
    return {{std::move(cause)}, ids ? ids->front() : ObjectId::None, layer ? *layer : LayerId::None};
}

class FileSearch {
public:
    FileSearch(const Level& level, const LevelStore& store, Problems& problems)
        : m_assets(level.assets())
        , m_store(store)
        , m_problems(problems)
    {}

    template <typename Content>
    void within(const Content& content, const Problem& user)
    {
        forEachFile(content, [&](const FileRef& file, FileRole role) {
            if (role != FileRole::Other)
                look(file.target(), user);
        });
    }

    void look(const std::string& path, Problem user)
    {
        // A name such as "ext:a" or "https://a" is the game's business.
        const bool onDisk = path.starts_with('/') || isBuiltIn(path) || path.find(':') == 1;
        if (!onDisk || !m_seen.insert(path).second)
            return;
        if (m_assets.tilesets.contains(path))
            within(*m_assets.tilesets.at(path), user);
        if (m_assets.prefabs.contains(path))
            within(*m_assets.prefabs.at(path), user);
        if (m_assets.unreadable.contains(path))
            user.error = m_assets.unreadable.at(path);
        else if (!m_assets.has(path) && !m_store.files().exists(m_store.homeOf(path)))
            user.error = {say("Files", "the file does not exist"), m_store.homeOf(path)};
        else
            return;
        user.missing = path;
        m_problems.push_back(std::move(user));
    }

private:
    const Assets& m_assets;
    const LevelStore& m_store;
    Problems& m_problems;
    std::set<std::string> m_seen;
};

} // namespace

void checkFiles(const Level& level, const LevelStore& store, Problems& problems)
{
    FileSearch search(level, store, problems);
    for (const TilesetEntry& entry : level.map().tilesets) {
        search.look(entry.source.target(), {});
        search.within(*entry.embedded, {});
    }
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        search.look(layer.image.source.target(), {.layer = layer.id});
        for (const Cow<Object>& object : *layer.objects) {
            if (!object->prefab.empty())
                search.look(object->prefab.target(), {.object = object->id});
        }
    });
    forEachStatedValue(level, [&](const Subject& subject, const Property& /*property*/, const Value& value) {
        if (const auto* file = std::get_if<FileRef>(&value))
            search.look(file->target(), problemOf(subject, {}));
    });
}

void checkLinks(const Level& level, const LevelStore& /*store*/, Problems& problems)
{
    forEachStatedValue(level, [&](const Subject& subject, const Property& property, const Value& value) {
        const auto* link = std::get_if<ObjectId>(&value);
        if (!link || *link == ObjectId::None || level.placeOf(*link))
            return;
        Problem& problem = problems.emplace_back(problemOf(subject, danglingLink(property.name, *link)));
        const Properties cleared = withValuesChanged<ObjectId>(
            Properties({property}), [&](ObjectId id) { return level.placeOf(id) ? id : ObjectId::None; });
        problem.fix = {SetProperty{subject, *cleared.begin()}};
        problem.fixName = say("Checks", "Clear the Link");
    });
}

void checkIds(const Level& level, const LevelStore& /*store*/, Problems& problems)
{
    // The first with an id keeps it, and the others are given ids of the model's own.
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        if (layer.storedId > 0 && layer.storedId != number(layer.id)
            && level.findLayer(static_cast<LayerId>(layer.storedId)))
            problems.push_back(
                {{say("Checks", "another layer has the same id, %1").arg(layer.storedId)}, {}, layer.id});
        for (const Cow<Object>& object : *layer.objects) {
            if (object->storedId > 0 && object->storedId != number(object->id)
                && level.placeOf(static_cast<ObjectId>(object->storedId)))
                problems.push_back(
                    {.error = {say("Checks", "another object has the same id, %1").arg(object->storedId)},
                     .object = object->id,
                     .fix = {DuplicateObjects{.ids = {object->id}, .inPlace = true}, RemoveObjects{{object->id}}},
                     .fixName = say("Checks", "Give It a New Id")});
        }
    });
}

std::vector<Problem> checkLevel(const Level& level, LevelStore store, const StillWanted& wanted)
{
    Problems problems;
    for (const auto check : {checkFiles, checkLinks, checkIds})
        check(level, store, problems);
    const auto stage = Stage::of(level, store);
    if (!stage)
        problems.push_back({stage.error()});
    for (const auto check : {checkCasting, checkStarts, checkRoutes, checkLocks, checkReach}) {
        if (stage && (!wanted || wanted()))
            check(**stage, store, problems);
    }
    std::ranges::stable_sort(problems, {}, &Problem::object);
    return problems;
}

} // namespace rehearsal
