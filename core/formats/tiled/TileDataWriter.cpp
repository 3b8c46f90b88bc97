#include "core/base/Text.h"
#include "core/formats/syntax/XmlOutline.h"
#include "core/formats/tiled/Csv.h"
#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/ListCodec.h"
#include "core/formats/tiled/Packing.h"
#include "core/formats/tiled/TileDataCodec.h"
#include "core/formats/tiled/TileDataNames.h"

#include <set>

namespace rehearsal {
namespace {

class TileDataWriter {
public:
    /// `old` is null unless the source has data to edit.
    TileDataWriter(const MapSettings& map, const Layer* old, const Layer& now, bool xml)
        : m_map(map)
        , m_old(old)
        , m_now(now)
        , m_encoding(!xml && now.encoding == TileEncoding::Elements ? TileEncoding::Csv : now.encoding)
    {}

    void write(NodeWriter& out, bool chunked) const
    {
        if (!m_old)
            writeEncoding(out);
        if (chunked)
            writeChunks(out);
        else
            writeCells(out, {0, 0, m_now.width, m_now.height}, m_old && m_old->storedBlocks->front().filled);
    }

private:
    void writeEncoding(NodeWriter& out) const
    {
        const EncodingName name = encodingNames[static_cast<int>(m_encoding)];
        if (m_encoding == TileEncoding::Elements || (m_encoding == TileEncoding::Csv && !out.isXml()))
            return;
        out.set("encoding", {std::string(name.encoding), true});
        if (!name.compression.empty() || !out.isXml())
            out.set("compression", {std::string(name.compression), true});
    }

    /// `patch` says that the source has these cells, as `m_old` does.
    void writeCells(NodeWriter& out, const CellRect& area, bool patch) const
    {
        if (m_encoding == TileEncoding::Elements) {
            const std::vector<Gid> before = patch ? m_old->cells.read(area) : std::vector<Gid>();
            writeList(out, tileElements, &before, m_now.cells.read(area), byPosition,
                      [](NodeWriter& tile, const Gid* /*old*/, Gid gid) {
                          gid == 0 ? tile.unset("gid") : tile.set("gid", {std::to_string(gid)});
                      });
        } else if (m_encoding == TileEncoding::Csv) {
            out.setRaw("data", [&](std::string_view old, std::string_view indent) {
                return patch ? patchedCsv(out, old, area) : newCsv(out, indent, area);
            });
        } else {
            out.setRaw("data",
                       [&](std::string_view old, std::string_view indent) { return packed(out, old, indent, area); });
        }
    }

    Rope patchedCsv(const NodeWriter& out, std::string_view old, const CellRect& area) const
    {
        const bool marked = out.isXml() && (old.find('<') != std::string::npos || old.find('&') != std::string::npos);
        const std::string blanked = marked ? withMarkupBlanked(old) : std::string();
        return patchCsv(old, marked ? blanked : old, m_old->cells, m_now.cells, area);
    }

    Rope newCsv(const NodeWriter& out, std::string_view indent, const CellRect& area) const
    {
        const bool xml = out.isXml();
        const std::string newline(out.context().newline());
        Rope text(xml ? newline : "[");
        text.append(writeCsv(m_now.cells, area, xml ? "," : ", ", ',' + newline + std::string(xml ? "" : indent)));
        text.append(xml ? newline : "]");
        return text;
    }

    Rope packed(const NodeWriter& out, std::string_view old, std::string_view indent, const CellRect& area) const
    {
        std::string before = "\"";
        std::string after = "\"";
        if (out.isXml()) {
            // What stands around the old data stays, comments too.
            const std::string blanked = withMarkupBlanked(old);
            const std::string_view data = trimmed(blanked);
            after = data.empty() ? std::string(out.context().newline()).append(indent)
                                 : old.substr(data.data() - blanked.data() + data.size());
            before = data.empty() ? after + ' ' : old.substr(0, data.data() - blanked.data());
        }
        Rope text(before);
        text.append(Rope(packCells(m_now.cells.read(area), m_encoding, m_map.compressionLevel)));
        text.append(after);
        return text;
    }

    /// The chunks of the usual size that hold tiles which none of the `stored` ones covers.
    std::vector<CellRect> missingChunks(const std::vector<StoredBlock>& stored) const
    {
        TileGrid uncovered = m_now.cells;
        for (const StoredBlock& block : stored)
            uncovered.write(block.area, std::vector<Gid>(block.area.area()));
        const Cell size{std::max(4, m_map.editorSettings.chunkWidth), std::max(4, m_map.editorSettings.chunkHeight)};
        std::set<std::pair<int, int>> corners;
        uncovered.forEachTile([&](Cell cell, Gid /*gid*/) {
            corners.emplace(floorDivide(cell.y, size.y) * size.y, floorDivide(cell.x, size.x) * size.x);
        });
        std::vector<CellRect> areas;
        areas.reserve(corners.size());
        for (const auto& [y, x] : corners)
            areas.push_back({x, y, size.x, size.y});
        return areas;
    }

    void writeChunks(NodeWriter& out) const
    {
        const Layer& read = m_old ? *m_old : m_now;
        const std::vector<StoredBlock> stored = read.chunked ? *read.storedBlocks : std::vector<StoredBlock>();
        const std::vector<CellRect> added = missingChunks(stored);
        std::vector<StoredBlock> chunks;
        std::vector<ListItem> items;
        auto next = added.begin();
        const auto addBefore = [&](std::pair<int, int> corner) {
            for (; next != added.end() && std::pair(next->y, next->x) < corner; ++next) {
                chunks.push_back({*next});
                items.push_back({.tag = "chunk"});
            }
        };
        for (int origin = 0; origin < std::ssize(stored); ++origin) {
            const CellRect& area = stored[origin].area;
            const bool changed = !m_old || m_old->cells.read(area) != m_now.cells.read(area);
            if (m_old && changed && m_now.cells.isEmpty(area))
                continue;
            addBefore({area.y, area.x});
            chunks.push_back(stored[origin]);
            items.push_back({m_old ? origin : -1, changed, "chunk"});
        }
        addBefore({INT32_MAX, 0});

        out.setList(chunkList, items, 64, [&](NodeWriter& chunk, std::size_t index) {
            const bool isNew = items[index].origin < 0;
            const CellRect& area = chunks[index].area;
            writeFields(chunk, chunkFields(), isNew ? nullptr : &area, area);
            writeCells(chunk, area, !isNew && chunks[index].filled);
        });
        if (!out.isXml() && (!m_old || !added.empty() || chunks.size() != stored.size()))
            writeBounds(out, spanOf(chunks, m_now.width, m_now.height));
    }

    static void writeBounds(NodeWriter& out, const CellRect& bounds)
    {
        out.set("startx", {std::to_string(bounds.x)});
        out.set("starty", {std::to_string(bounds.y)});
        out.set("width", {std::to_string(bounds.width)});
        out.set("height", {std::to_string(bounds.height)});
    }

    const MapSettings& m_map;
    const Layer* m_old;
    const Layer& m_now;
    TileEncoding m_encoding;
};

} // namespace

void writeTileData(NodeWriter& out, const MapSettings& map, const Layer* old, const Layer& now)
{
    const bool chunked = map.isInfinite() || now.chunked;
    const bool resized = old && !chunked && (old->width != now.width || old->height != now.height);
    if (old && !resized && old->cells == now.cells) {
        out.keepChild("data");
        return;
    }
    // An infinite map's layer that is stored in one piece must become chunks in order to grow.
    if (old && (resized || old->chunked != chunked || (!chunked && old->storedBlocks->empty()))) {
        out.unsetChild("data");
        old = nullptr;
    }
    if (!out.isXml() && now.encoding == TileEncoding::Elements)
        out.context().lose(say("Formats", "the encoding with one <tile> a cell, which becomes a list of numbers"));

    const TileDataWriter writer(map, old, now, out.isXml());
    if (out.isXml())
        out.setChild("data", [&](NodeWriter& data) { writer.write(data, chunked); });
    else
        writer.write(out, chunked);
}

} // namespace rehearsal
