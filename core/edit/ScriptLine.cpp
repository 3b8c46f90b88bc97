#include "core/edit/ScriptLine.h"

#include "core/formats/tiled/Csv.h"
#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/ObjectCodec.h"
#include "core/formats/tiled/PropertyCodec.h"

#include <utility>

namespace rehearsal {
namespace {

using Kind = Node::Kind;

class Arguments {
public:
    Arguments(NodeReader& in, const Level& level) : in(in), level(level) {}

    int integer(const Node& node) const
    {
        const std::optional<std::int64_t> number = parseInteger(node.text);
        if (!number || !std::in_range<int>(*number))
            in.fail(say("Scripts", "%1 is not a whole number").arg(node.text));
        return static_cast<int>(*number);
    }

    Vec2 offset() const
    {
        const auto part = [&](std::string_view name) {
            return std::get<double>(readField(in, {.name = name, .type = ValueType::Float}).value_or(0.0));
        };
        return {part("dx"), part("dy")};
    }

    Gid gid(const Node& node) const
    {
        const std::optional<Gid> number = parseGid(node.text);
        if (!number)
            in.fail(say("Formats", "\"%1\" is not a tile number").arg(node.text));
        checkTile(*number);
        return *number;
    }

    void checkTile(Gid number) const
    {
        const TileRef tile = level.tile(number);
        const int count = tile.tileset ? tile.tileset->nextTileId() : 0;
        if (tile && (!ownerOf(number, level.map().tilesets) || (count > 0 && tile.id >= count)))
            in.fail(say("Scripts", "no tileset of the level has the gid %1").arg(withoutFlags(number)));
    }

    ObjectIds ids() const
    {
        ObjectIds all;
        if (const Node& given = in.required("ids"); given.kind == Kind::String && given.text == "all") {
            for (const ObjectPlace& place : level.objects())
                all.push_back(place.id);
            return all;
        }
        for (const Node& id : in.items({"ids"}))
            all.push_back(static_cast<ObjectId>(integer(id)));
        return all;
    }

    LayerId layer() const
    {
        const Node& given = in.required("layer");
        std::vector<LayerId> found;
        forEachLayer(level.map().layers, [&](const Layer& candidate) {
            if (given.kind == Kind::String ? candidate.name == given.text : number(candidate.id) == integer(given))
                found.push_back(candidate.id);
        });
        if (found.empty())
            in.fail(say("Scripts", "there is no layer \"%1\"").arg(given.text));
        if (found.size() > 1)
            in.fail(say("Scripts", "several layers are called \"%1\"; give the id of one").arg(given.text));
        return found[0];
    }

    Subject subject() const { return in.part("layer") && !in.part("ids") ? Subject(layer()) : Subject(ids()); }
    std::string path(std::string_view key) const { return in.context().file(in.required(key).text).target(); }

    NodeReader& in;
    const Level& level;
};

Command placeObject(const Arguments& given)
{
    PlaceObject command{given.layer(), given.in.with(given.in.required("object"), readObject)};
    given.checkTile(command.object.gid);
    return command;
}

Command flipObjects(const Arguments& given)
{
    static constexpr std::array<std::string_view, 2> directions{"horizontal", "vertical"};
    given.in.required("direction");
    const auto direction =
        readField(given.in, {.name = "direction", .choices = directions, .written = Written::Always});
    return FlipObjects{given.ids(), direction == Value(std::int64_t{0})};
}

Command setField(const Arguments& given)
{
    SetField command{given.subject(), std::string(given.in.required("name").text)};
    const auto* layer = std::get_if<LayerId>(&command.subject);
    const FieldInfo* known = findField(objectFields(), command.name);
    if (layer)
        known = findField(layerFields(given.level.findLayer(*layer)->kind), command.name);
    FieldInfo value = known ? *known : FieldInfo();
    value.name = given.in.required("value").name;
    command.value = readField(given.in, value).value_or(Value());
    return command;
}

Command setProperty(const Arguments& given)
{
    given.in.required("value");
    SetProperty command{given.subject(), readProperty(given.in)};
    if (command.property.type == ValueType::Unknown)
        given.in.fail(say("Scripts", "\"%1\" is not a type of property").arg(command.property.typeName));
    return command;
}

Command setTileProperty(const Arguments& given)
{
    given.in.required("value");
    SetTileProperty command{.property = readProperty(given.in)};
    given.in.required("gids");
    for (const Node& gid : given.in.items({"gids"}))
        command.gids.push_back(given.gid(gid));
    return command;
}

Command paintTiles(const Arguments& given)
{
    PaintTiles command{given.layer()};
    given.in.required("cells");
    for (const Node& cell : given.in.items({"cells"})) {
        const std::vector<Node> parts = given.in.context().tree().children(cell);
        if (cell.kind != Kind::Array || parts.size() != 3)
            given.in.fail(say("Scripts", "a cell must be [x, y, gid]"));
        command.dabs.push_back({{given.integer(parts[0]), given.integer(parts[1])}, given.gid(parts[2])});
    }
    return command;
}

Command fill(const Arguments& given)
{
    return Fill{given.layer(),
                {given.integer(given.in.required("x")), given.integer(given.in.required("y"))},
                given.gid(given.in.required("gid"))};
}

using Reader = Command (*)(const Arguments&);

constexpr std::array<std::pair<std::string_view, Reader>, 13> readers{{
    {"placeObject", placeObject},
    {"moveObjects", [](const Arguments& given) -> Command { return MoveObjects{given.ids(), given.offset()}; }},
    {"duplicateObjects",
     [](const Arguments& given) -> Command { return DuplicateObjects{given.ids(), given.offset()}; }},
    {"removeObjects", [](const Arguments& given) -> Command { return RemoveObjects{given.ids()}; }},
    {"flipObjects", flipObjects},
    {"setField", setField},
    {"setProperty", setProperty},
    {"removeProperty",
     [](const Arguments& given) -> Command {
         return RemoveProperty{given.subject(), std::string(given.in.required("name").text)};
     }},
    {"removeComponent",
     [](const Arguments& given) -> Command {
         return RemoveComponent{given.ids(), std::string(given.in.required("name").text)};
     }},
    {"setTileProperty", setTileProperty},
    {"paintTiles", paintTiles},
    {"fill", fill},
    {"relinkFile", [](const Arguments& given) -> Command { return RelinkFile{given.path("from"), given.path("to")}; }},
}};

} // namespace

Command readCommand(NodeReader& in, std::string_view name, const Level& level)
{
    const auto* reader = std::ranges::find(readers, name, &std::pair<std::string_view, Reader>::first);
    if (reader == readers.end())
        in.fail(say("Scripts", "\"%1\" is not a known command").arg(name));
    return reader->second({in, level});
}

} // namespace rehearsal
