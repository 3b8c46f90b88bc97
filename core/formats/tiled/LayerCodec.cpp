#include "core/formats/tiled/LayerCodec.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/ImageCodec.h"
#include "core/formats/tiled/ListCodec.h"
#include "core/formats/tiled/ObjectCodec.h"
#include "core/formats/tiled/PropertyCodec.h"
#include "core/formats/tiled/TileDataCodec.h"

namespace rehearsal {
namespace {

// Both in the order of `LayerKind`.
constexpr ListName layerList{"layers", "", {"layer", "objectgroup", "imagelayer", "group"}, true};
constexpr std::array<std::string_view, 4> jsonKinds{"tilelayer", "objectgroup", "imagelayer", "group"};

constexpr ListName objectList{"objects", "", {"object"}, true};

LayerKind readKind(NodeReader& in)
{
    const auto& names = in.isXml() ? layerList.xmlTags : jsonKinds;
    const std::string_view name = in.isXml() ? in.node().name : in.text("type");
    const auto* found = std::ranges::find(names, name);
    if (found == names.end())
        in.fail(say("Formats", "\"%1\" is not a known type of layer").arg(name));
    return static_cast<LayerKind>(found - names.begin());
}

/// Small maps are read and written faster than threads start.
std::size_t layersPerTask(const MapSettings& map)
{
    return std::int64_t{map.width} * map.height >= 256 * std::int64_t{256} || map.isInfinite() ? 1 : itemsPerTask;
}

/// Adds the cells that the layers of a map or a group declare to `cells`.
void checkSize(NodeReader& in, const MapSettings& map, std::int64_t& cells, int nesting)
{
    for (const Node& node : in.items(layerList)) {
        if (in.isXml() && node.name == "objectgroup")
            continue;
        NodeReader layer(in.context(), node, nesting);
        const LayerKind kind = readKind(layer);
        if (kind == LayerKind::Group) {
            layer.nest();
            checkSize(layer, map, cells, nesting + 1);
        }
        cells += kind == LayerKind::Tiles ? declaredCells(layer, map) : 0;
        if (cells > limits::cells)
            layer.fail(say("Formats", "the layers have more cells than the limit of 268 million"));
    }
}

template <typename Read>
auto readInParallel(NodeReader& in, const ListName& list, std::size_t grain, const Read& read)
{
    const std::vector<Node> nodes = in.items(list);
    std::vector<std::invoke_result_t<Read, NodeReader&>> items(nodes.size());
    inParallel(nodes.size(), grain, [&](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last; ++index)
            items[index] = in.with(nodes[index], read);
    });
    return items;
}

std::vector<Layer> readChildren(NodeReader& in, const MapSettings& map)
{
    return readInParallel(in, layerList, layersPerTask(map),
                          [&](NodeReader& layer) { return readLayer(layer, map, readKind(layer)); });
}

void writeObjects(NodeWriter& out, const ObjectList* old, const ObjectList& now)
{
    writeList(
        out, objectList, old, now, [](const Cow<Object>& object) { return object->id; },
        [](NodeWriter& item, const Cow<Object>* before, const Cow<Object>& object) {
            writeObject(item, before ? &**before : nullptr, *object);
        });
}

} // namespace

Layer readLayer(NodeReader& in, const MapSettings& map, LayerKind kind)
{
    Layer layer;
    layer.kind = kind;
    if (!in.isXml())
        in.scalar("type");
    readFields(in, layerFields(kind), layer);
    layer.properties = readProperties(in);
    switch (kind) {
    case LayerKind::Tiles:
        readTileData(in, map, layer);
        break;
    case LayerKind::Objects:
        layer.objects =
            Cow(readInParallel(in, objectList, itemsPerTask, [](NodeReader& item) { return Cow(readObject(item)); }));
        break;
    case LayerKind::Image:
        layer.image = readImage(in);
        break;
    case LayerKind::Group:
        layer.children = readChildren(in, map);
        break;
    }
    return layer;
}

void writeLayer(NodeWriter& out, const MapSettings& map, const Layer* old, const Layer& now)
{
    if (!old && !out.isXml())
        out.set("type", {std::string(jsonKinds[static_cast<int>(now.kind)]), true});
    writeFields(out, layerFields(now.kind), old, now);
    if (now.kind == LayerKind::Image)
        writeImage(out, memberOf(old, &Layer::image), now.image);
    writeProperties(out, memberOf(old, &Layer::properties), now.properties);
    if (now.kind == LayerKind::Tiles)
        writeTileData(out, map, old, now);
    else if (now.kind == LayerKind::Objects)
        writeObjects(out, old ? &*old->objects : nullptr, *now.objects);
    else if (now.kind == LayerKind::Group)
        writeLayers(out, map, memberOf(old, &Layer::children), now.children);
}

std::vector<Layer> readLayers(NodeReader& in, const MapSettings& map)
{
    if (!map.isInfinite() && std::int64_t{map.width} * map.height > limits::cells)
        in.fail(say("Formats", "the map has more cells than the limit of 268 million"));
    std::int64_t cells = 0;
    checkSize(in, map, cells, 0);
    return readChildren(in, map);
}

void writeLayers(NodeWriter& out, const MapSettings& map, const std::vector<Layer>* old, const std::vector<Layer>& now)
{
    writeList(
        out, layerList, old, now, [](const Layer& layer) { return layer.id; },
        [&](NodeWriter& item, const Layer* before, const Layer& layer) { writeLayer(item, map, before, layer); },
        layersPerTask(map));
}

} // namespace rehearsal
