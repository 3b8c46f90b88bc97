#include "core/edit/script/ArgumentReader.h"

#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/formats/BehaviorFile.h"
#include "core/formats/tiled/Csv.h"
#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/ImageCodec.h"
#include "core/formats/tiled/ObjectCodec.h"
#include "core/formats/tiled/PropertyCodec.h"
#include "core/formats/tiled/WangSetCodec.h"

namespace rehearsal {

using Kind = Node::Kind;

ArgumentReader& ArgumentReader::spread(Subject& subject)
{
    if (m_in.part("ids"))
        return (*this)("ids", subject.emplace<ObjectIds>());
    if (m_in.part("layer"))
        return (*this)("layer", subject.emplace<LayerId>());
    if (m_in.part("gids"))
        return (*this)("gids", subject.emplace<Tiles>().gids);
    if (m_in.part("tileset"))
        return (*this)("tileset", subject.emplace<TilesetId>());
    bool whole = false;
    maybe("level", whole);
    subject = WholeLevel();
    return whole ? *this : (*this)("ids", subject.emplace<ObjectIds>());
}

ArgumentReader& ArgumentReader::spread(Property& property)
{
    m_in.required("value");
    Properties one({readProperty(m_in)});
    resolveLinks(one);
    property = *one.begin();
    if (property.type == ValueType::Unknown)
        m_in.fail(say("Scripts", "\"%1\" is not a type of property").arg(property.typeName));
    return *this;
}

ArgumentReader& ArgumentReader::spread(Clip& clip)
{
    if (const Node* text = m_in.scalar("tmx")) {
        Result<Clip> given = Clip::read(std::string(text->text), m_editor.store().files());
        if (!given)
            m_in.fail(given.error().cause);
        clip = std::move(*given);
        return maybe("area", clip.area);
    }
    FileRef from;
    maybe("from", from);
    LevelStore store(m_editor.store().files());
    const Result<Level> other = from.empty() ? Level() : store.open(from.target());
    if (!other)
        m_in.fail(other.error().message());
    const Editor elsewhere(*other, store);
    const Editor& source = from.empty() ? m_editor : elsewhere;

    LayerIds layers;
    CellSet area;
    ObjectIds ids;
    ArgumentReader(m_in, source, m_state).maybe("layers", layers).maybe("area", area).maybe("ids", ids);
    if (const Result<ObjectIds> found = existing(source.level(), ids); !found)
        m_in.fail(found.error().cause);
    clip = Clip::of(source.level(), source.store(), layers, area, ids);
    return *this;
}

ArgumentReader& ArgumentReader::spread(Behavior& behavior)
{
    m_in.required("states");
    behavior = readBehaviorBody(m_in);
    return *this;
}

ArgumentReader& ArgumentReader::spread(Parameter& parameter)
{
    parameter = readParameter(m_in, std::string(m_in.required("name").text));
    return *this;
}

ArgumentReader& ArgumentReader::fieldValue(const Subject& subject, std::string_view name, Value& value)
{
    const std::vector<ShownField> fields = fieldsOf(m_level, subject);
    const auto known = std::ranges::find(fields, name, [](const ShownField& each) { return each.info->name; });
    FieldInfo field = known == fields.end() ? FieldInfo() : *known->info;
    field.name = field.jsonName = m_in.required("value").name;
    value = readField(m_in, field).value_or(Value());
    return *this;
}

std::size_t ArgumentReader::positionIn(const Node& node, std::span<const std::string_view> names) const
{
    const auto found = std::ranges::find(names, node.text);
    if (found == names.end())
        m_in.fail(say("Formats", "\"%1\" is not a known value of \"%2\"").arg(node.text).arg(node.name));
    return found - names.begin();
}

std::vector<Node> ArgumentReader::itemsOf(const Node& node, std::string_view shape, std::size_t count) const
{
    std::vector<Node> items = node.kind == Kind::Array ? m_in.context().tree().children(node) : std::vector<Node>();
    if (node.kind != Kind::Array || (count > 0 && items.size() != count))
        m_in.fail((node.name.empty() ? say("Scripts", "an item must be %1").arg(shape)
                                     : say("Scripts", "\"%2\" must be %1").arg(shape).arg(node.name)));
    return items;
}

int ArgumentReader::coordinate(const Node& node) const
{
    int number = 0;
    read(node, number);
    if (number < -limits::cellCoordinate || number > limits::cellCoordinate)
        m_in.fail(say("Scripts", "%1 is further out than the limit of 268 million cells").arg(number));
    return number;
}

ObjectId ArgumentReader::objectFor(ObjectId id) const
{
    const std::int64_t position = -std::int64_t{number(id)} - 1;
    return position >= 0 && position < std::ssize(m_state.objects) ? m_state.objects[position] : id;
}

void ArgumentReader::resolveLinks(Properties& properties) const
{
    properties = withValuesChanged<ObjectId>(properties, [this](ObjectId id) { return objectFor(id); });
}

const ObjectIds& ArgumentReader::selection() const
{
    if (m_state.given.objects->empty())
        m_in.fail(say("Scripts", "no objects are selected"));
    return *m_state.given.objects;
}

Gid ArgumentReader::tileFor(Gid gid) const
{
    const NamedTileset* owner = nullptr;
    for (const NamedTileset& each : m_state.tilesets)
        owner = each.firstGid <= withoutFlags(gid) && (!owner || each.firstGid > owner->firstGid) ? &each : owner;
    if (owner && gid != 0 && std::ranges::count(m_tilesets, *owner) == 0) {
        const auto namesake = std::ranges::find(m_tilesets, owner->name, &NamedTileset::name);
        if (namesake == m_tilesets.end())
            m_in.fail(say("Scripts", "there is no tileset \"%1\"").arg(owner->name));
        gid += namesake->firstGid - owner->firstGid;
        if (const TilesetEntry* now = ownerOf(gid, m_level.map().tilesets); !now || now->firstGid != namesake->firstGid)
            m_in.fail(noSuchTile(gid));
    }
    const TileRef tile = m_level.tile(gid);
    const int count = tile.tileset ? tile.tileset->nextTileId() : 0;
    if (tile && (!ownerOf(gid, m_level.map().tilesets) || (count > 0 && tile.id >= count)))
        m_in.fail(noSuchTile(gid));
    return gid;
}

void ArgumentReader::read(const Node& node, int& number) const
{
    const std::optional<std::int64_t> parsed = parseInteger(node.text);
    if (!parsed || !std::in_range<int>(*parsed))
        m_in.fail(say("Scripts", "%1 is not a whole number").arg(node.text));
    number = static_cast<int>(*parsed);
}

void ArgumentReader::read(const Node& node, double& number) const
{
    const std::optional<double> parsed = parseNumber(node.text);
    if (!parsed)
        m_in.fail(say("Formats", "\"%1\" must be a number, not \"%2\"").arg(node.name).arg(node.text));
    number = *parsed;
}

void ArgumentReader::read(const Node& node, bool& flag) const
{
    const std::optional<bool> parsed = parseBool(node.text);
    if (!parsed)
        m_in.fail(say("Formats", "\"%1\" must be true or false, not \"%2\"").arg(node.name).arg(node.text));
    flag = *parsed;
}

void ArgumentReader::read(const Node& node, std::string& text) const
{
    if (node.kind >= Kind::Object)
        m_in.fail(say("Scripts", "\"%1\" must be text").arg(node.name));
    text = node.text;
}

void ArgumentReader::read(const Node& node, FileRef& file) const
{
    std::string path;
    read(node, path);
    file = m_in.context().file(path);
}

void ArgumentReader::read(const Node& node, Gid& gid) const
{
    const std::optional<Gid> parsed = parseGid(node.text);
    if (!parsed)
        m_in.fail(say("Formats", "\"%1\" is not a tile number").arg(node.text));
    gid = tileFor(*parsed);
}

void ArgumentReader::read(const Node& node, ObjectId& id) const
{
    if (node.text == "selection") {
        if (selection().size() > 1)
            m_in.fail(say("Scripts", "more than one object is selected"));
        id = selection()[0];
        return;
    }
    int given = 0;
    read(node, given);
    id = objectFor(static_cast<ObjectId>(given));
}

void ArgumentReader::read(const Node& node, ObjectIds& ids) const
{
    if (node.kind == Kind::String && node.text == "all")
        ids = allObjects(m_level);
    else if (node.kind == Kind::String && (node.text == "selection" || node.text == "added"))
        ids = node.text == "added" ? m_state.latest : selection();
    else
        read<ObjectId>(node, ids);
}

void ArgumentReader::read(const Node& node, LayerId& id) const
{
    id = LayerId::None;
    if (node.kind == Kind::Bool && node.text == "false")
        return;
    int given = 0;
    if (node.kind != Kind::String)
        read(node, given);
    if (given <= 0 && given >= -std::ssize(m_state.layers))
        given = number(given == 0 ? m_state.given.layer : m_state.layers[-given - 1]);
    LayerIds found;
    forEachLayer(m_level.map().layers, [&](const Layer& layer) {
        if (node.kind == Kind::String ? layer.name == node.text : number(layer.id) == given)
            found.push_back(layer.id);
    });
    if (found.empty())
        m_in.fail(say("Scripts", "there is no layer \"%1\"").arg(node.text));
    if (found.size() > 1)
        m_in.fail(say("Scripts", "several layers are called \"%1\"; give the id of one").arg(node.text));
    id = found[0];
}

void ArgumentReader::read(const Node& node, TilesetId& id) const
{
    std::vector<TilesetId> found;
    for (const TilesetEntry& entry : m_level.map().tilesets) {
        if (node.kind == Kind::String ? nameOf(m_level, entry.id).text() == node.text
                                      : parseGid(node.text) == entry.firstGid)
            found.push_back(entry.id);
    }
    if (found.empty())
        m_in.fail(say("Scripts", "there is no tileset \"%1\"").arg(node.text));
    if (found.size() > 1)
        m_in.fail(say("Scripts", "several tilesets are called \"%1\"; give the first gid of one").arg(node.text));
    id = found[0];
}

void ArgumentReader::read(const Node& node, Vec2& point) const
{
    const std::vector<Node> parts = itemsOf(node, "[x, y]", 2);
    read(parts[0], point.x);
    read(parts[1], point.y);
}

void ArgumentReader::read(const Node& node, Cell& cell) const
{
    const std::vector<Node> parts = itemsOf(node, "[x, y]", 2);
    cell = {coordinate(parts[0]), coordinate(parts[1])};
}

void ArgumentReader::read(const Node& node, CellRect& area) const
{
    const std::vector<Node> parts = itemsOf(node, "[x, y, width, height]", 4);
    area = {coordinate(parts[0]), coordinate(parts[1]), coordinate(parts[2]), coordinate(parts[3])};
    if (area.area() > limits::cells)
        m_in.fail(tooManyCells());
}

void ArgumentReader::read(const Node& node, CellSet& cells) const
{
    if (node.kind == Kind::String && node.text == "selection") {
        cells = m_state.given.cells;
        if (cells.empty())
            m_in.fail(say("Scripts", "no cells are selected"));
        return;
    }
    std::vector<CellRect> areas;
    const std::vector<Node> items = itemsOf(node);
    if (!items.empty() && items[0].kind != Kind::Array)
        read(node, areas.emplace_back());
    else
        read(node, areas);
    std::vector<CellRun> runs;
    for (const CellRect& area : areas) {
        if (std::ssize(runs) + area.height > limits::rows)
            m_in.fail(say("Scripts", "the area has more rows than the limit of 4 million"));
        std::ranges::copy(CellSet(area).runs(), std::back_inserter(runs));
    }
    cells = CellSet(std::move(runs));
}

void ArgumentReader::read(const Node& node, PaintTiles::Dab& dab) const
{
    const std::vector<Node> parts = itemsOf(node, "[x, y, gid]", 3);
    read(parts[0], dab.cell.x);
    read(parts[1], dab.cell.y);
    read(parts[2], dab.gid);
}

void ArgumentReader::read(const Node& node, TerrainSpot& spot) const
{

    const std::vector<Node> parts = itemsOf(node, "[x, y, place]", 3);
    spot = {{coordinate(parts[0]), coordinate(parts[1])}, static_cast<int>(positionIn(parts[2], terrainMarkNames))};
}

void ArgumentReader::read(const Node& node, Stamp& stamp) const
{
    std::vector<std::vector<Gid>> rows;
    read(node, rows);
    stamp = {rows.empty() ? 0 : static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (const std::vector<Gid>& row : rows) {
        if (std::ssize(row) != stamp.width)
            m_in.fail(say("Scripts", "the rows of a stamp must be equally long"));
        stamp.gids.insert(stamp.gids.end(), row.begin(), row.end());
    }
}

void ArgumentReader::read(const Node& node, Frame& frame) const
{
    frame = m_in.with(node, fieldsReader(frameFields()));
}

void ArgumentReader::read(const Node& node, Object& object) const
{
    object = m_in.with(node, readObject);
    object.gid = tileFor(object.gid);
    resolveLinks(object.properties);
}

void ArgumentReader::read(const Node& node, Image& image) const
{
    image = m_in.with(node, readImage);
}

void ArgumentReader::read(const Node& node, WangSet& set) const
{
    set = m_in.with(node, readWangSet);
}

void ArgumentReader::read(const Node& node, NamedTileset& tileset) const
{
    m_in.with(node, [&](NodeReader& in) {
        int firstGid = 0;
        ArgumentReader(in, m_editor, m_state)("name", tileset.name)("firstgid", firstGid);
        tileset.firstGid = firstGid;
    });
}

void ArgumentReader::read(const Node& node, Call& call) const
{
    call = m_in.with(node, [&](NodeReader& in) { return readCall(in, node.name == "when" ? "if" : "do"); });
}

} // namespace rehearsal
