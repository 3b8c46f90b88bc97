#include "core/edit/Differences.h"

#include "core/behavior/Structure.h"
#include "core/edit/Subject.h"
#include "core/formats/BehaviorFile.h"
#include "core/sim/brain/Sentences.h"

namespace rehearsal {
namespace {

/// Labels and values, by keys that are the same on both sides.
using Facts = std::map<std::string, std::pair<Message, Message>>;

void addFact(Facts& facts, const std::string& name, const std::string& value)
{
    facts[name] = {Message::literal(name), Message::literal(value)};
}

void addProperties(Facts& facts, const std::string& prefix, const std::vector<Property>& properties)
{
    for (int index = 0; const Property& property : properties) {
        const std::string name = prefix + (property.name.empty() ? std::to_string(index++) : property.name);
        if (property.members.empty())
            addFact(facts, name, formatValue(property.value));
        addProperties(facts, name + '.', property.members);
    }
}

template <typename Owner>
Facts factsOf(Owner owner)
{
    Facts facts;
    forEachFieldTable(owner, [&](const auto& table, const auto& part) {
        for (const auto& field : table) {
            const Value value = field.get(part);
            const auto* choice = field.choices.empty() ? nullptr : std::get_if<std::int64_t>(&value);
            facts[' ' + std::string(field.name)] = {
                field.label.context ? field.label.message() : Message::literal(std::string(field.name)),
                Message::literal(choice ? std::string(field.choices[*choice]) : formatValue(value))};
        }
    });
    addProperties(facts, {}, owner.properties.list());
    return facts;
}

Facts factsOf(const State& state)
{
    Facts facts;
    for (const Moment moment : {Moment::Enter, Moment::Tick, Moment::Exit}) {
        for (int count = 0; const Call& action : state.actionsAt(moment)) {
            const std::string name = std::string(momentNames[static_cast<int>(moment)]) + ' ' + std::to_string(++count);
            facts[name] = {Message::literal(name), sentenceOf(action, WordKind::Action)};
        }
    }
    for (int count = 0; const Transition& transition : state.transitions) {
        ++count;
        facts[std::to_string(count)] = {
            say("Differences", "transition %1").arg(count),
            say("Differences", "to %1 if %2").arg(transition.to).arg(sentenceOf(transition.when, WordKind::Condition))};
    }
    facts["initial"] = {say("Differences", "starts in"), Message::literal(initialOf(state))};
    addFact(facts, "color", state.color ? state.color->name() : std::string());
    addFact(facts, "x, y",
            state.position ? formatNumber(state.position->x) + ", " + formatNumber(state.position->y) : "");
    return facts;
}

Facts declarationsOf(const Behavior& behavior)
{
    Facts facts;
    for (const Parameter& parameter : behavior.parameters)
        addFact(facts, '$' + parameter.name, formatValue(parameter.defaultValue));
    for (const auto& [name, value] : behavior.variables)
        addFact(facts, name, formatNumber(value));
    return facts;
}

/// How many there are, and one of them.
Difference cellsThatDiffer(const Message& layer, const TileGrid& here, const TileGrid& there)
{
    std::size_t count = 0;
    Cell first;
    const auto note = [&](Cell cell, bool differs) { first = differs && count++ == 0 ? cell : first; };
    here.forEachTile([&](Cell cell, Gid gid) { note(cell, there.at(cell) != gid); });
    there.forEachTile([&](Cell cell, Gid /*gid*/) { note(cell, here.at(cell) == 0); });
    const auto tileIn = [&](const TileGrid& grid) {
        return (grid.at(first) == 0 ? say("Differences", "nothing at %1, %2") : say("Differences", "tile %3 at %1, %2"))
            .arg(first.x)
            .arg(first.y)
            .arg(grid.at(first));
    };
    return {sayCounted("Differences", "%1: %n cell(s)").count(count).arg(layer), tileIn(here), tileIn(there)};
}

class Comparison {
public:
    std::vector<Difference> take() { return std::move(m_found); }

    void compare(const Map& here, const Map& there)
    {
        compare(say("Differences", "Level"), factsOf<MapSettings>(here), factsOf<MapSettings>(there));
        match(here, there, tilesetsIn, [&](const Message& name, const TilesetEntry& a, const TilesetEntry& b) {
            if (a.firstGid != b.firstGid)
                add({name, say("Differences", "starts at gid %1").arg(a.firstGid),
                     say("Differences", "starts at gid %1").arg(b.firstGid)});
            compare(*a.embedded, *b.embedded);
        });
        match(here, there, layersIn, [&](const Message& name, const Layer& a, const Layer& b) {
            compare(name, factsOf(a), factsOf(b));
            if (a.cells != b.cells)
                add(cellsThatDiffer(name, a.cells, b.cells));
        });
        match(here, there, objectsIn, std::bind_front(&Comparison::compareWhole<Object>, this));
    }

    void compare(const Tileset& here, const Tileset& there)
    {
        const Message name = say("Differences", "Tileset %1").arg(here.name);
        compare(name, factsOf(here), factsOf(there));
        if (here.wangSets != there.wangSets || here.image != there.image)
            addOther(name);
        match(here, there, tilesIn, std::bind_front(&Comparison::compareWhole<Tile>, this));
    }

    void compare(const Prefab& here, const Prefab& there)
    {
        compareWhole(say("Differences", "Prefab"), here.object, there.object);
    }

    void compare(const Behavior& here, const Behavior& there)
    {
        compare(say("Differences", "Behaviour"), declarationsOf(here), declarationsOf(there));
        match(here, there, statesIn,
              [&](const Message& name, const State& a, const State& b) { compare(name, factsOf(a), factsOf(b)); });
    }

private:
    template <typename Key, typename Item>
    using Named = std::map<Key, std::pair<Message, const Item*>>;

    static Named<std::string, TilesetEntry> tilesetsIn(const Map& map)
    {
        Named<std::string, TilesetEntry> all;
        for (const TilesetEntry& entry : map.tilesets) {
            const std::string name = entry.source.empty() ? entry.embedded->name : fileNameOf(entry.source.target());
            all[name] = {say("Differences", "Tileset %1").arg(name), &entry};
        }
        return all;
    }

    static Named<LayerId, Layer> layersIn(const Map& map)
    {
        Named<LayerId, Layer> all;
        forEachLayer(map.layers, [&](const Layer& layer) {
            all[layer.id] = {say("Differences", "Layer %1").arg(layer.name), &layer};
        });
        return all;
    }

    static Named<ObjectId, Object> objectsIn(const Map& map)
    {
        Named<ObjectId, Object> all;
        forEachLayer(map.layers, [&](const Layer& layer) {
            for (const Cow<Object>& object : *layer.objects)
                all[object->id] = {object->name.empty() ? say("Differences", "Object %1").arg(number(object->id))
                                                        : Message::literal(object->name),
                                   &*object};
        });
        return all;
    }

    static Named<int, Tile> tilesIn(const Tileset& tileset)
    {
        Named<int, Tile> all;
        for (const Tile& tile : tileset.tiles)
            all[tile.id] = {say("Differences", "Data of tile %1").arg(tile.id), &tile};
        return all;
    }

    static Named<std::string, State> statesIn(const Behavior& behavior)
    {
        Named<std::string, State> all;
        forEachState(behavior.root, [&](const State& state) {
            all[state.name] = {state.name.empty() ? say("Commands", "Any State")
                                                  : say("Commands", "State %1").arg(state.name),
                               &state};
        });
        return all;
    }

    void add(Difference difference)
    {
        if (m_found.size() < mostDifferences)
            m_found.push_back(std::move(difference));
    }

    void addOther(const Message& owner)
    {
        const Message other = say("Differences", "other shapes, pictures or terrains");
        add({owner, other, other});
    }

    /// Names what only one side has, and calls `both` for the rest.
    void match(const auto& here, const auto& there, const auto& itemsIn, const auto& both)
    {
        auto theirs = itemsIn(there);
        for (const auto& [key, own] : itemsIn(here)) {
            if (const auto other = theirs.extract(key))
                both(own.first, *own.second, *other.mapped().second);
            else
                add({own.first, say("Differences", "is there"), say("Differences", "is missing")});
        }
        for (const auto& [key, other] : theirs)
            add({other.first, say("Differences", "is missing"), say("Differences", "is there")});
    }

    /// Returns whether they differ.
    bool compare(const Message& owner, const Facts& here, const Facts& there)
    {
        Facts all = here;
        all.insert(there.begin(), there.end());
        for (const auto& [key, fact] : all) {
            const auto valueIn = [key = key](const Facts& facts) {
                return facts.contains(key) ? facts.at(key).second : Message();
            };
            if (valueIn(here) != valueIn(there))
                add({say("Differences", "%1: %2").arg(owner).arg(fact.first), valueIn(here), valueIn(there)});
        }
        return here != there;
    }

    template <typename Item>
    void compareWhole(const Message& name, const Item& here, const Item& there)
    {
        if (m_found.size() < mostDifferences && here != there && !compare(name, factsOf(here), factsOf(there)))
            addOther(name);
    }

    std::vector<Difference> m_found;
};

} // namespace

Result<std::vector<Difference>> differencesFromDisk(const Level& level, const LevelStore& store,
                                                    const std::string& home)
{
    const Assets& assets = level.assets();
    const std::string path = home == store.path() ? store.openedPath() : store.knownAs(home);
    return store.reread(path, assets).map([&](const FreshFile& fresh) {
        Comparison comparison;
        if (fresh.behavior)
            comparison.compare(readBehavior(*assets.behaviors.at(path), path).value_or(Behavior()),
                               readBehavior(*fresh.behavior, path).value_or(Behavior()));
        else if (const auto* tileset = std::get_if<Tileset>(&fresh.content))
            comparison.compare(*assets.tilesets.at(path), *tileset);
        else if (const auto* prefab = std::get_if<Prefab>(&fresh.content))
            comparison.compare(*assets.prefabs.at(path), *prefab);
        else
            comparison.compare(level.map(), std::get<Map>(fresh.content));
        return comparison.take();
    });
}

} // namespace rehearsal
