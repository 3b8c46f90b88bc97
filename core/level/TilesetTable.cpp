#include "core/level/TilesetTable.h"

namespace rehearsal {
namespace {

/// A built-in file and its copy beside a level count as one.
bool sameFile(const FileRef& a, const FileRef& b)
{
    return a.target() == b.target()
           || ((isBuiltIn(a.target()) || isBuiltIn(b.target())) && fileNameOf(a.target()) == fileNameOf(b.target()));
}

bool sameImage(const Image& a, const Image& b)
{
    return sameFile(a.source, b.source) && a.data == b.data;
}

bool samePictures(const Tileset& a, const Tileset& b)
{
    const auto cut = [](const Tileset& each) {
        return std::tie(each.tileWidth, each.tileHeight, each.margin, each.spacing);
    };
    if (a.isSheet())
        return sameImage(a.image, b.image) && cut(a) == cut(b);
    return !b.isSheet() && std::ranges::equal(a.tiles, b.tiles, [](const Tile& one, const Tile& other) {
        return one.id == other.id && sameImage(one.image, other.image);
    });
}

} // namespace

TilesetTable::TilesetTable(const Level& level, std::vector<TilesetEntry> entries) : m_entries(std::move(entries))
{
    for (const TilesetEntry& entry : m_entries) {
        const auto file = level.assets().tilesets.find(entry.source.target());
        m_tilesets.push_back(file == level.assets().tilesets.end() ? entry.embedded : file->second);
    }
}

TilesetTable TilesetTable::withEntries(std::vector<TilesetEntry> entries) const
{
    TilesetTable table = *this;
    table.m_entries = std::move(entries);
    return table;
}

std::optional<std::size_t> TilesetTable::positionOf(Gid gid) const
{
    const TilesetEntry* owner = withoutFlags(gid) == 0 ? nullptr : ownerOf(gid, m_entries);
    return owner ? std::optional<std::size_t>(owner - m_entries.data()) : std::nullopt;
}

std::optional<std::size_t> TilesetTable::counterpartOf(const TilesetTable& other, std::size_t position) const
{
    const FileRef& file = other.m_entries[position].source;
    const Tileset& wanted = other.tilesetAt(position);
    std::optional<std::size_t> alike;
    for (std::size_t own = 0; own < m_entries.size(); ++own) {
        if (file.empty() ? wanted != Tileset() && tilesetAt(own) == wanted
                         : m_entries[own].source.target() == file.target())
            return own;
        if (!alike && wanted != Tileset() && tilesetAt(own).name == wanted.name && samePictures(wanted, tilesetAt(own)))
            alike = own;
    }
    return alike;
}

int tileIdAfter(const Tileset& before, const Tileset& after, int id)
{
    const Cell old = before.statedLayout();
    const Cell now = after.statedLayout();
    if (old == now || old.x <= 0 || now.x <= 0 || id < 0)
        return id;
    return id % old.x < now.x && id / old.x < now.y ? id / old.x * now.x + id % old.x : -1;
}

GidMap::GidMap(TilesetTable from, TilesetTable to, Tables tables) : m_from(std::move(from)), m_to(std::move(to))
{
    for (std::size_t position = 0; position < m_from.entries().size(); ++position) {
        const auto same = std::ranges::find(m_to.entries(), m_from.entries()[position].id, &TilesetEntry::id);
        if (tables == Tables::OfTwoLevels)
            m_positions.push_back(m_to.counterpartOf(m_from, position));
        else
            m_positions.push_back(same == m_to.entries().end()
                                      ? std::nullopt
                                      : std::optional<std::size_t>(same - m_to.entries().begin()));
    }
}

Gid GidMap::operator()(Gid gid) const
{
    const std::optional<std::size_t> from = m_from.positionOf(gid);
    if (!from)
        return gid;
    const std::optional<std::size_t> to = m_positions[*from];
    if (!to)
        return 0;
    const int id = tileIdAfter(m_from.tilesetAt(*from), m_to.tilesetAt(*to),
                               static_cast<int>(withoutFlags(gid) - m_from.entries()[*from].firstGid));
    return id < 0 ? 0 : (m_to.entries()[*to].firstGid + id) | (gid & gidFlags);
}

bool GidMap::changesNothing() const
{
    for (std::size_t from = 0; from < m_positions.size(); ++from) {
        const std::optional<std::size_t> to = m_positions[from];
        if (!to || m_from.entries()[from].firstGid != m_to.entries()[*to].firstGid
            || m_from.tilesetAt(from).statedLayout() != m_to.tilesetAt(*to).statedLayout())
            return false;
    }
    return true;
}

} // namespace rehearsal
