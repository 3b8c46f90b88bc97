#include "core/edit/script/ArgumentWriter.h"

#include "core/base/Overloaded.h"
#include "core/formats/BehaviorFile.h"
#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/ImageCodec.h"
#include "core/formats/tiled/ObjectCodec.h"
#include "core/formats/tiled/PropertyCodec.h"
#include "core/formats/tiled/WangSetCodec.h"

namespace rehearsal {
namespace {

Json spelled(const Behavior& behavior)
{
    return Json::parse(writeBehavior(behavior));
}

/// It goes by the kind of the subject, which itself may be gone by now.
const FieldInfo* fieldCalled(std::string_view name, const Subject& subject)
{
    const FieldInfo* found = nullptr;
    const auto search = [&](auto owner) {
        forEachFieldTable(
            owner, [&](const auto& table, const auto& /*part*/) { found = found ? found : findField(table, name); });
    };
    std::visit(Overloaded{[&](const ObjectIds& /*ids*/) { search(Object{.shape = Shape::Text}); },
                          [&](LayerId /*id*/) { search(Layer{{}, {}, LayerKind::Objects}); },
                          [&](const Tiles& /*tiles*/) { search(Tile()); }, [&](TilesetId /*id*/) { search(Tileset()); },
                          [&](WholeLevel) { search(MapSettings()); }},
               subject);
    return found;
}

} // namespace

Json ArgumentWriter::spell(Command command)
{
    std::visit(
        [this](auto& kind) {
            m_line = {{"command", kind.keyword}};
            kind.describe(*this);
        },
        command);
    return m_line;
}

Json ArgumentWriter::written(const NodeWriter::Body& body) const
{
    WriteContext context(Syntax::Json, nullptr, m_level.assets().types);
    return Json::parse(writeJson(context, nullptr, body));
}

FileRef ArgumentWriter::portable(const FileRef& file) const
{
    return FileRef::spelled(isStock(file.target()) ? file.target() : m_store.homeOf(file.target()), {});
}

ObjectId ArgumentWriter::portable(ObjectId id) const
{
    const auto added = std::ranges::lower_bound(m_state.objects, id);
    return added == m_state.objects.end() || *added != id ? id
                                                          : static_cast<ObjectId>(m_state.objects.begin() - added - 1);
}

Properties ArgumentWriter::portable(const Properties& properties) const
{
    const auto change = [this](const auto& value) { return portable(value); };
    return withValuesChanged<FileRef>(withValuesChanged<ObjectId>(properties, change), change);
}

ArgumentWriter& ArgumentWriter::spread(const Subject& subject)
{
    std::visit(
        Overloaded{[this](const ObjectIds& ids) { (*this)("ids", ids); }, [this](LayerId id) { (*this)("layer", id); },
                   [this](const Tiles& tiles) { (*this)("gids", tiles.gids); },
                   [this](TilesetId id) { (*this)("tileset", id); }, [this](WholeLevel) { (*this)("level", true); }},
        subject);
    return *this;
}

ArgumentWriter& ArgumentWriter::spread(const Property& property)
{
    const Properties one = portable(Properties({property}));
    m_line.update(written([&](NodeWriter& out) { writeProperties(out, nullptr, one); })["properties"][0]);
    return *this;
}

ArgumentWriter& ArgumentWriter::spread(const Clip& clip)
{
    m_line["tmx"] = clip.text();
    return (*this)("area", clip.area.bounds());
}

ArgumentWriter& ArgumentWriter::spread(const Behavior& behavior)
{
    Json body = spelled(behavior);
    body.erase("format");
    body.erase("version");
    m_line.update(body);
    return *this;
}

ArgumentWriter& ArgumentWriter::spread(const Parameter& parameter)
{
    Parameter anywhere = parameter;
    if (auto* file = std::get_if<FileRef>(&anywhere.defaultValue))
        *file = portable(*file);
    (*this)("name", parameter.name).m_line.update(spelled({.parameters = {anywhere}})["parameters"].front());
    return *this;
}

ArgumentWriter& ArgumentWriter::fieldValue(const Subject& subject, std::string_view name, const Value& value)
{
    const auto* choice = std::get_if<std::int64_t>(&value);
    const FieldInfo* field = choice ? fieldCalled(name, subject) : nullptr;
    m_line["value"] = field && !field->choices.empty()
                          ? Json(field->choices[*choice])
                          : std::visit(Overloaded{[this](const FileRef& file) { return jsonOf(file); },
                                                  [](bool flag) { return Json(flag); },
                                                  [](std::int64_t number) { return Json(number); },
                                                  [](double number) { return Json(number); },
                                                  [&](const auto& /*other*/) { return Json(formatValue(value)); }},
                                       value);
    return *this;
}

Json ArgumentWriter::jsonOf(const TerrainSpot& spot)
{
    return {spot.cell.x, spot.cell.y, terrainMarkNames[spot.mark]};
}

Json ArgumentWriter::jsonOf(const Stamp& stamp)
{
    Json rows = Json::array();
    for (auto row = stamp.gids.begin(); row != stamp.gids.end(); row += stamp.width)
        rows.push_back(std::vector(row, row + stamp.width));
    return rows;
}

Json ArgumentWriter::jsonOf(const Call& condition)
{
    return spelled({.root = {.transitions = {{"to", condition}}}})["any"][0]["when"];
}

Json ArgumentWriter::jsonOf(const std::vector<Call>& actions)
{
    return spelled({.root = {.states = {{.name = "name", .tick = actions}}}})["states"][0].value("tick", Json::array());
}

Json ArgumentWriter::jsonOf(ObjectId id) const
{
    return *m_state.given.objects == ObjectIds{id} ? Json("selection") : Json(number(portable(id)));
}

Json ArgumentWriter::jsonOf(const ObjectIds& ids) const
{
    ObjectIds sorted = ids;
    std::ranges::sort(sorted);
    if (!ids.empty() && (sorted == m_state.latest || sorted == *m_state.given.objects))
        return sorted == m_state.latest ? "added" : "selection";
    Json items = Json::array();
    for (const ObjectId id : ids)
        items.push_back(number(portable(id)));
    return items;
}

Json ArgumentWriter::jsonOf(LayerId id) const
{
    if (id == LayerId::None)
        return false;
    if (const auto added = std::ranges::find(m_state.layers, id); added != m_state.layers.end())
        return m_state.layers.begin() - added - 1;
    if (id == m_state.given.layer)
        return 0;
    const Layer* own = m_level.findLayer(id);
    int namesakes = 0;
    forEachLayer(m_level.map().layers,
                 [&](const Layer& layer) { namesakes += own && layer.name == own->name ? 1 : 0; });
    return namesakes == 1 ? Json(own->name) : Json(number(id));
}

Json ArgumentWriter::jsonOf(TilesetId id) const
{
    const TilesetEntry* entry = m_level.findTileset(id);
    const std::string name = entry ? nameOf(m_level, id).text() : std::string();
    return entry && std::ranges::count(m_state.tilesets, name, &NamedTileset::name) > 1 ? Json(entry->firstGid)
                                                                                        : Json(name);
}

Json ArgumentWriter::jsonOf(const CellSet& cells) const
{
    if (!cells.empty() && cells == m_state.given.cells)
        return "selection";
    std::vector<CellRect> areas;
    for (const CellRun& run : cells.runs()) {
        if (const CellRect* last = areas.empty() ? nullptr : &areas.back();
            last && run.area() == CellRect{last->x, last->y + last->height, last->width, 1})
            ++areas.back().height;
        else
            areas.push_back(run.area());
    }
    return jsonOf(areas);
}

Json ArgumentWriter::jsonOf(const Frame& frame) const
{
    return written([&](NodeWriter& out) { writeFields(out, frameFields(), nullptr, frame); });
}

Json ArgumentWriter::jsonOf(const Object& object) const
{
    Object anywhere = object;
    anywhere.prefab = portable(object.prefab);
    anywhere.properties = portable(object.properties);
    return written([&](NodeWriter& out) { writeObject(out, nullptr, anywhere); });
}

Json ArgumentWriter::jsonOf(const Image& image) const
{
    Image anywhere = image;
    anywhere.source = portable(image.source);
    return written([&](NodeWriter& out) { writeImage(out, nullptr, anywhere); });
}

Json ArgumentWriter::jsonOf(const WangSet& set) const
{
    const std::vector<WangSet> one{set};
    return written([&](NodeWriter& out) { writeWangSets(out, nullptr, one); })["wangsets"][0];
}

} // namespace rehearsal
