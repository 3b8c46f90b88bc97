#include "core/formats/tiled/WangSetCodec.h"

#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/ListCodec.h"
#include "core/formats/tiled/PropertyCodec.h"

#include <charconv>

namespace rehearsal {
namespace {

constexpr ListName setList{"wangsets", "wangsets", {"wangset"}};
constexpr ListName wangTileList{"wangtiles", "", {"wangtile"}, true};
constexpr ListName terrainList{"terrains", "terraintypes", {"terrain"}};

struct ColorList {
    ListName name;
    std::vector<WangColor> WangSet::* member;
};

constexpr std::array<ColorList, 3> colorLists{{
    {{"colors", "", {"wangcolor"}}, &WangSet::colors},
    {{"edgecolors", "", {"wangedgecolor"}}, &WangSet::edgeColors},
    {{"cornercolors", "", {"wangcornercolor"}}, &WangSet::cornerColors},
}};

std::vector<WangColor> readColors(NodeReader& in, const ListName& list, const Fields<WangColor>& fields)
{
    return in.list(list, [&](NodeReader& item) {
        WangColor color = fieldsReader(fields)(item);
        color.properties = readProperties(item);
        return color;
    });
}

void writeColors(NodeWriter& out, const ListName& list, const Fields<WangColor>& fields,
                 const std::vector<WangColor>* old, const std::vector<WangColor>& now)
{
    writeList(out, list, old, now, byPosition, [&](NodeWriter& item, const WangColor* before, const WangColor& color) {
        writeFields(item, fields, before, color);
        writeProperties(item, memberOf(before, &WangColor::properties), color.properties);
    });
}

WangTile readWangTile(NodeReader& in)
{
    WangTile tile = fieldsReader(wangTileFields())(in);
    // Before Tiled 1.5, XML had the eight colours as hexadecimal digits, the first one last.
    const std::string_view text = in.isXml() ? in.text("wangid") : "";
    std::uint32_t packed = 0;
    if (text.starts_with("0x") && std::from_chars(&text[2], text.data() + text.size(), packed, 16).ec == std::errc()) {
        for (int shift = 0; shift < 32; shift += 4)
            tile.colors.push_back(static_cast<int>(packed >> shift & 15));
    } else {
        tile.colors = readIntegers(in, "wangid");
    }
    return tile;
}

void writeWangTile(NodeWriter& out, const WangTile* old, const WangTile& now)
{
    writeFields(out, wangTileFields(), old, now);
    writeIntegers(out, "wangid", memberOf(old, &WangTile::colors), now.colors);
}

void writeWangSet(NodeWriter& out, const WangSet* old, const WangSet& now)
{
    writeFields(out, wangSetFields(), old, now);
    for (const ColorList& list : colorLists)
        writeColors(out, list.name, wangColorFields(), memberOf(old, list.member), now.*list.member);
    writeList(out, wangTileList, memberOf(old, &WangSet::tiles), now.tiles, std::mem_fn(&WangTile::tile),
              writeWangTile);
    writeProperties(out, memberOf(old, &WangSet::properties), now.properties);
}

} // namespace

WangSet readWangSet(NodeReader& in)
{
    WangSet set = fieldsReader(wangSetFields())(in);
    for (const ColorList& list : colorLists)
        set.*list.member = readColors(in, list.name, wangColorFields());
    set.tiles = in.list(wangTileList, readWangTile);
    set.properties = readProperties(in);
    return set;
}

std::vector<WangSet> readWangSets(NodeReader& in)
{
    return in.list(setList, readWangSet);
}

void writeWangSets(NodeWriter& out, const std::vector<WangSet>* old, const std::vector<WangSet>& now)
{
    writeList(out, setList, old, now, byPosition, writeWangSet);
}

std::vector<WangColor> readTerrains(NodeReader& in)
{
    return readColors(in, terrainList, terrainFields());
}

void writeTerrains(NodeWriter& out, const std::vector<WangColor>* old, const std::vector<WangColor>& now)
{
    writeColors(out, terrainList, terrainFields(), old, now);
}

} // namespace rehearsal
