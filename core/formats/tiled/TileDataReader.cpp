#include "core/base/Text.h"
#include "core/formats/tiled/Csv.h"
#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/Packing.h"
#include "core/formats/tiled/TileDataCodec.h"
#include "core/formats/tiled/TileDataNames.h"

namespace rehearsal {
namespace {

TileEncoding readEncoding(NodeReader& in)
{
    EncodingName name{in.text("encoding"), in.text("compression")};
    if (name.encoding.empty() && !in.isXml())
        name.encoding = "csv";
    if (name.encoding != "base64")
        name.compression = {};
    const auto* found = std::ranges::find(encodingNames, name);
    if (found == encodingNames.end())
        in.fail(say("Formats", "the tile data is stored as \"%1\", which is not supported")
                    .arg(name.compression.empty() ? name.encoding : name.compression));
    return static_cast<TileEncoding>(found - encodingNames.begin());
}

bool readElements(NodeReader& in, const CellRect& area, TileGrid& grid)
{
    const std::vector<Gid> cells = in.list(tileElements, [](NodeReader& tile) {
        const std::string_view text = tile.text("gid");
        const std::optional<Gid> gid = text.empty() ? 0 : parseGid(text);
        if (!gid)
            tile.fail(say("Formats", "\"%1\" is not a tile number").arg(text.substr(0, 20)));
        return *gid;
    });
    if (cells.empty())
        return false;
    if (std::ssize(cells) != area.area())
        in.fail(std::ssize(cells) < area.area() ? tooFewCells(area.area()) : tooManyCells(area.area()));
    grid.write(area, cells);
    return true;
}

/// Reads the cells of a <data>, a <chunk> or their JSON twins. Returns whether there were any.
bool readCells(NodeReader& in, const CellRect& area, Layer& layer)
{
    if (layer.encoding == TileEncoding::Elements)
        return readElements(in, area, layer.cells);
    const Node* member = in.isXml() ? nullptr : in.part("data");
    const Node data = in.isXml() ? in.content() : member ? *member : Node();
    if (data.childCount == 0 && (data.kind == Node::Kind::Array || trimmed(data.text).empty()))
        return false;

    const bool csv = layer.encoding == TileEncoding::Csv;
    if (!in.isXml() && data.kind != (csv ? Node::Kind::Numbers : Node::Kind::String))
        in.context().fail(data,
                          csv ? say("Formats", "\"data\" must be a list of numbers, unless \"encoding\" is base64")
                              : say("Formats", "\"data\" must be a string, since \"encoding\" is base64"));
    if (csv) {
        if (const Result<> read = readCsv(data.text, area, layer.cells); !read)
            in.context().fail(data, read.error().cause, read.error().line);
        return true;
    }
    const auto cells = unpackCells(data.text, layer.encoding, area.area());
    if (!cells)
        in.context().fail(data, cells.error().cause);
    layer.cells.write(area, {cells->get(), static_cast<std::size_t>(area.area())});
    return true;
}

void readData(NodeReader& in, const MapSettings& map, Layer& layer)
{
    layer.encoding = readEncoding(in);
    std::vector<StoredBlock> blocks = in.list(chunkList, [&](NodeReader& chunk) {
        const CellRect area = fieldsReader(chunkFields())(chunk);
        return StoredBlock{area, readCells(chunk, area, layer)};
    });
    layer.chunked = !blocks.empty();
    if (!layer.chunked) {
        const CellRect whole{0, 0, layer.width, layer.height};
        const bool filled = readCells(in, whole, layer);
        layer.chunked = map.isInfinite() && !filled;
        if (!layer.chunked)
            blocks.push_back({whole, filled});
    }
    layer.storedBlocks = Cow(std::move(blocks));
}

CellRect declaredArea(NodeReader& in, const MapSettings& map)
{
    CellRect area{0, 0, map.width, map.height};
    for (const Field<CellRect>& size : std::span(chunkFields()).last(2)) {
        if (std::optional<Value> value = readField(in, size))
            size.set(area, std::move(*value));
    }
    return area;
}

} // namespace

std::int64_t declaredCells(NodeReader& in, const MapSettings& map)
{
    const Node* element = in.isXml() ? in.part("data") : nullptr;
    NodeReader data(in.context(), element ? *element : in.node());
    const std::vector<Node> chunks = data.items(chunkList);
    if (chunks.empty()) {
        const bool filled = in.isXml() ? !trimmed(data.content().text).empty() : data.part("data") != nullptr;
        return map.isInfinite() && !filled ? 0 : declaredArea(in, map).area();
    }
    std::int64_t cells = 0;
    for (std::size_t i = 0; i < chunks.size() && cells <= limits::cells; ++i) {
        NodeReader chunk(in.context(), chunks[i]);
        cells += declaredArea(chunk, {}).area();
    }
    return cells;
}

void readTileData(NodeReader& in, const MapSettings& map, Layer& layer)
{
    const CellRect area = declaredArea(in, map);
    layer.width = area.width;
    layer.height = area.height;
    if (in.isXml()) {
        in.child("data", [&](NodeReader& data) { readData(data, map, layer); });
    } else {
        in.scalar("startx");
        in.scalar("starty");
        readData(in, map, layer);
        // JSON's size must span the chunks, so one that is the map's stretched to do so stands for the map's.
        const CellRect spanning = spanOf(*layer.storedBlocks, map.width, map.height);
        if (layer.chunked && spanning.width == area.width && spanning.height == area.height) {
            layer.width = map.width;
            layer.height = map.height;
        }
    }
}

} // namespace rehearsal
