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

/// Many objects of a large level have the same properties, which are then kept once.
class PropertyPool {
public:
    void share(Properties& properties)
    {
        std::size_t hash = 0;
        for (const Property& property : properties)
            hash = hash * 31 + std::hash<std::string>()(formatValue(property.value));
        Properties& known = m_recent[hash % m_recent.size()];
        if (known == properties)
            properties = known;
        else
            known = properties;
    }

private:
    std::array<Properties, 251> m_recent;
};

template <typename Read>
auto readInParallel(NodeReader& in, const ListName& list, std::size_t grain, const Read& read)
{
    const std::vector<Node> nodes = in.items(list);
    if (!nodes.empty() && nodes[0].kind == Node::Kind::Batch)
        grain = grain / objectsPerBatch + 1;
    std::vector<std::vector<std::invoke_result_t<Read, NodeReader&>>> parts(nodes.size() / grain + 1);
    inParallel(nodes.size(), grain, [&](std::size_t first, std::size_t last) {
        // Each task has its own, which may remember what it has read.
        Read own = read;
        for (const Node& node : std::span(nodes).subspan(first, last - first))
            in.forEachItemIn(node, list,
                             [&](const Node& item) { parts[first / grain].push_back(in.with(item, std::ref(own))); });
    });
    for (auto& part : std::span(parts).subspan(1))
        std::ranges::move(part, std::back_inserter(parts[0]));
    return std::move(parts[0]);
}

std::vector<Layer> readChildren(NodeReader& in, const MapSettings& map)
{
    return readInParallel(in, layerList, layersPerTask(map),
                          [&](NodeReader& layer) { return readLayer(layer, map, readKind(layer)); });
}

/// An id that was given up may come back on a layer of another kind.
std::pair<LayerId, LayerKind> keyOf(const Layer& layer)
{
    return {layer.id, layer.kind};
}

/// Where each layer and object stands in the source, so that one that has moved to another parent keeps its text.
/// Few saves need that, so it is worked out only when one of the source's ids turns up in a list that lacked it.
class SourceIndex {
public:
    SourceIndex(const NodeWriter& root, const std::vector<Layer>& layers) : m_root(root), m_layers(layers)
    {
        forEachLayer(layers, [&](const Layer& layer) {
            m_lastLayer = std::max(m_lastLayer, layer.id);
            for (const Cow<Object>& object : *layer.objects)
                m_lastObject = std::max(m_lastObject, object->id);
        });
    }

    Stray<Layer> find(const Layer& layer)
    {
        return layer.id > m_lastLayer ? Stray<Layer>() : findIn(m_layerTexts, keyOf(layer));
    }
    Stray<Cow<Object>> find(const Cow<Object>& object)
    {
        return object->id > m_lastObject ? Stray<Cow<Object>>() : findIn(m_objectTexts, object->id);
    }

private:
    template <typename Key, typename T>
    Stray<T> findIn(const std::map<Key, Stray<T>>& texts, const Key& key)
    {
        std::call_once(m_collected, [this] { collect(m_root, m_layers); });
        const auto found = texts.find(key);
        return found == texts.end() ? Stray<T>() : found->second;
    }

    void collect(const NodeWriter& parent, const std::vector<Layer>& layers)
    {
        for (std::size_t position = 0; const std::string_view text : parent.itemTexts(layerList)) {
            const Layer& layer = layers[position++];
            m_layerTexts[keyOf(layer)] = {&layer, text};
            if (layer.kind == LayerKind::Group)
                collect(*parent.lookInto(text), layer.children);
            if (layer.kind != LayerKind::Objects)
                continue;
            for (auto object = layer.objects->begin();
                 const std::string_view own : parent.lookInto(text)->itemTexts(objectList)) {
                m_objectTexts[(*object)->id] = {&*object, own};
                ++object;
            }
        }
    }

    const NodeWriter& m_root;
    const std::vector<Layer>& m_layers;
    LayerId m_lastLayer{};
    ObjectId m_lastObject{};
    std::once_flag m_collected;
    std::map<std::pair<LayerId, LayerKind>, Stray<Layer>> m_layerTexts;
    std::map<ObjectId, Stray<Cow<Object>>> m_objectTexts;
};

class LayerWriter {
public:
    /// Without `index`, whatever is new to its list is written anew.
    LayerWriter(const MapSettings& map, SourceIndex* index) : m_map(map), m_index(index) {}

    void write(NodeWriter& out, const Layer* old, const Layer& now) const
    {
        if (!old && !out.isXml())
            out.set("type", {std::string(jsonKinds[static_cast<int>(now.kind)]), true});
        writeFields(out, layerFields(now.kind), old, now);
        if (now.kind == LayerKind::Image)
            writeImage(out, memberOf(old, &Layer::image), now.image);
        writeProperties(out, memberOf(old, &Layer::properties), now.properties);
        if (now.kind == LayerKind::Tiles)
            writeTileData(out, m_map, old, now);
        else if (now.kind == LayerKind::Objects)
            write(out, old ? &*old->objects : nullptr, *now.objects);
        else if (now.kind == LayerKind::Group)
            write(out, memberOf(old, &Layer::children), now.children);
    }

    void write(NodeWriter& out, const std::vector<Layer>* old, const std::vector<Layer>& now) const
    {
        const auto each = [this](NodeWriter& item, const Layer* before, const Layer& layer) {
            write(item, before, layer);
        };
        writeList(out, layerList, old, now, keyOf, each, layersPerTask(m_map), strayFinder<Layer>());
    }

private:
    void write(NodeWriter& out, const ObjectList* old, const ObjectList& now) const
    {
        const auto each = [](NodeWriter& item, const Cow<Object>* before, const Cow<Object>& object) {
            writeObject(item, before ? &**before : nullptr, *object);
        };
        writeList(
            out, objectList, old, now, [](const Cow<Object>& object) { return object->id; }, each, itemsPerTask,
            strayFinder<Cow<Object>>());
    }

    template <typename T>
    std::function<Stray<T>(const T&)> strayFinder() const
    {
        return [this](const T& item) { return m_index ? m_index->find(item) : Stray<T>(); };
    }

    const MapSettings& m_map;
    SourceIndex* m_index;
};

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
            Cow(readInParallel(in, objectList, itemsPerTask, [pool = PropertyPool()](NodeReader& item) mutable {
                Object object = readObject(item);
                pool.share(object.properties);
                return Cow(std::move(object));
            }));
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
    LayerWriter(map, nullptr).write(out, old, now);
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
    std::optional<SourceIndex> index;
    LayerWriter(map, old ? &index.emplace(out, *old) : nullptr).write(out, old, now);
}

} // namespace rehearsal
