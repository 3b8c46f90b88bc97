#include "core/tools/tiles/TerrainLayouts.h"

#include <numeric>

namespace rehearsal {
namespace {

/// A hexadecimal digit for each tile, or a dot for one that may be anything. A corner set's bits are top left, top
/// right, bottom left and bottom right, and an edge set's are top, right, bottom and left.
struct Layout {
    int columns;
    std::string_view tiles;
    WangKind kind = WangKind::Corner;
};

constexpr std::array layouts = std::to_array<Layout>({
    // An island, alone and with its inner corners on each side.
    {3, "8c4af5231"},
    {5, "8c47baf5de231.."},
    {5, "7b8c4deaf5..231"},
    {3, "8c4af52317b.de."},
    {3, ".7b.de8c4af5231"},
    {3, ".7b.de8c4af5231..."},
    // An island beside a lake.
    {6, "8c473baf550a231dce"},
    // All sixteen, so that they join up and in the order of counting.
    {4, "4adc9ef723b50861"},
    {4, "0123456789abcdef"},
    {8, "0123456789abcdef"},
    {16, "0123456789abcdef"},
    {4, "46ec57fd13b902a8", WangKind::Edge},
    {4, "6ec47fd53b912a80", WangKind::Edge},
    {4, "0123456789abcdef", WangKind::Edge},
    {16, "0123456789abcdef", WangKind::Edge},
});

/// The 47 tiles of a "blob" set need edges as well as corners.
constexpr std::size_t fewestMixedTiles = 40;

using Shade = std::array<double, 4>;
/// For each mark of each tile: 1 inside, 0 outside and -1 unknown.
using Sides = std::vector<std::array<int, 8>>;

Shade shadeOf(Color color)
{
    const double alpha = color.argb >> 24;
    return {alpha, (color.argb >> 16 & 255) * alpha / 255, (color.argb >> 8 & 255) * alpha / 255,
            (color.argb & 255) * alpha / 255};
}

double difference(const Shade& a, const Shade& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                              [](double x, double y) { return (x - y) * (x - y); });
}

class Reading {
public:
    Reading(std::span<const BlockTile> block, WangKind kind) : m_block(block), m_kind(kind), m_sides(block.size())
    {
        for (auto& tile : m_sides)
            tile.fill(-1);
    }

    void follow(const Layout& layout)
    {
        constexpr std::array corners{7, 1, 5, 3};
        for (std::size_t tile = 0; tile < m_block.size(); ++tile) {
            const std::size_t bits = std::string_view("0123456789abcdef").find(layout.tiles[tile]);
            for (int bit = 0; bit < 4 && bits != std::string_view::npos; ++bit)
                m_sides[tile][m_kind == WangKind::Corner ? corners[bit] : 2 * bit] = static_cast<int>(bits >> bit & 1);
        }
        average();
    }

    /// Splits the colours in two, starting from the one that is least like the first.
    void cluster()
    {
        m_means[0] = shadeOf(m_block[0].samples[7]);
        m_means[1] = m_means[0];
        forEachSample([&](int& /*side*/, const Shade& shade) {
            m_means[1] = difference(shade, m_means[0]) > difference(m_means[1], m_means[0]) ? shade : m_means[1];
        });
        if (m_means[0][0] > m_means[1][0])
            std::swap(m_means[0], m_means[1]);
        for (int round = 0; round < 8; ++round) {
            forEachSample([&](int& side, const Shade& shade) { side = nearer(shade); });
            average();
        }
    }

    /// How badly the colours fit the sides.
    double scatter()
    {
        double sum = 0;
        int count = 0;
        forEachSample([&](int& side, const Shade& shade) {
            sum += side < 0 ? 0 : difference(shade, m_means[side]);
            count += side < 0 ? 0 : 1;
        });
        return sum / count;
    }

    WangSet result()
    {
        // A spare tile joins in if it plainly shows the same two grounds.
        forEachSample([&](int& side, const Shade& shade) {
            if (side < 0 && 9 * difference(shade, m_means[nearer(shade)]) < difference(m_means[0], m_means[1]))
                side = nearer(shade);
        });
        const auto count = [&](const auto& tile, int side) { return std::ranges::count(tile, side); };
        const int used = m_kind == WangKind::Mixed ? 8 : 4;
        const bool outsideIsGround = m_means[0][0] > 128 && std::ranges::any_of(m_sides, [&](const auto& tile) {
                                         return count(tile, 0) == used;
                                     });
        WangSet set{.kind = m_kind, .colors = {{.name = "Inside", .color = colorOf(m_means[1])}}};
        if (outsideIsGround)
            set.colors.push_back({.name = "Outside", .color = colorOf(m_means[0])});
        for (std::size_t position = 0; position < m_block.size(); ++position) {
            const auto& sides = m_sides[position];
            if (count(sides, 0) + count(sides, 1) < used || (count(sides, 1) == 0 && !outsideIsGround))
                continue;
            WangTile& tile = set.tiles.emplace_back(WangTile{m_block[position].id});
            for (const int side : sides)
                tile.colors.push_back(side == 0 && outsideIsGround ? 2 : std::max(side, 0));
            if (const int side = count(sides, 1) == 0 ? 0 : 1;
                count(sides, side) == used && set.colors[1 - side].tile < 0)
                set.colors[1 - side].tile = tile.tile;
        }
        return set;
    }

private:
    template <typename Visit>
    void forEachSample(const Visit& visit)
    {
        for (std::size_t tile = 0; tile < m_block.size(); ++tile) {
            for (int mark = 0; mark < 8; ++mark) {
                if (usesMark(m_kind, mark))
                    visit(m_sides[tile][mark], shadeOf(m_block[tile].samples[mark]));
            }
        }
    }

    int nearer(const Shade& shade) const
    {
        return difference(shade, m_means[1]) <= difference(shade, m_means[0]) ? 1 : 0;
    }

    void average()
    {
        std::array<int, 2> counts{};
        forEachSample([&](int& side, const Shade& shade) {
            counts[std::max(side, 0)] += side < 0 ? 0 : 1;
            for (std::size_t channel = 0; channel < shade.size() && side >= 0; ++channel)
                m_means[side][channel] += (shade[channel] - m_means[side][channel]) / counts[side];
        });
    }

    static Color colorOf(const Shade& shade)
    {
        Color color{0xff000000};
        for (int channel = 1; channel < 4; ++channel)
            color.argb |= static_cast<std::uint32_t>(std::min(255.0, shade[channel] * 255 / std::max(shade[0], 1.0)))
                          << (24 - 8 * channel);
        return color;
    }

    std::span<const BlockTile> m_block;
    WangKind m_kind;
    Sides m_sides;
    std::array<Shade, 2> m_means{};
};

} // namespace

WangSet guessTerrainSet(std::span<const BlockTile> block, int columns)
{
    std::vector<Reading> readings;
    for (const Layout& layout : layouts) {
        if (layout.columns == columns && layout.tiles.size() == block.size())
            readings.emplace_back(block, layout.kind).follow(layout);
    }
    if (readings.empty())
        readings.emplace_back(block, block.size() >= fewestMixedTiles ? WangKind::Mixed : WangKind::Corner).cluster();
    return std::ranges::min_element(readings, {}, [](Reading& reading) { return reading.scatter(); })->result();
}

} // namespace rehearsal
