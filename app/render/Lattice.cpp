#include "app/render/Lattice.h"

namespace rehearsal {

Lattice::Axis::Axis(const Surface& surface, int count, double Vec2::* way) : sources(count)
{
    // A pixel centre that lands exactly between two sources takes the earlier, as QPainter does.
    constexpr double bias = 1e-6;
    for (int pixel = 0; pixel < count; ++pixel)
        sources[pixel] = floorToCell(surface.toScreen(Vec2{1, 1} * (pixel + 0.5 - bias)).*way);
    known.fill({INT32_MIN, 0});
}

inline int Lattice::Axis::firstAt(int source)
{
    auto& [asked, pixel] = known[static_cast<unsigned>(source) % known.size()];
    if (asked != source) {
        asked = source;
        pixel = static_cast<int>(std::ranges::lower_bound(sources, source) - sources.begin());
    }
    return pixel;
}

Lattice::Lattice(Surface& surface)
    : m_surface(surface)
    , m_columns(surface, surface.width(), &Vec2::x)
    , m_rows(surface, surface.height(), &Vec2::y)
{}

void Lattice::blend(const TileSprite& sprite, Cell corner)
{
    const Cell origin = corner + sprite.offset;
    const int left = m_columns.firstAt(origin.x);
    const int right = m_columns.firstAt(origin.x + sprite.size.x);
    const int top = m_rows.firstAt(origin.y);
    const int bottom = m_rows.firstAt(origin.y + sprite.size.y);
    if (left == right || top == bottom)
        return;
    m_surface.mark(left, top, right, bottom);
    const int* const sources = m_columns.sources.data();
    for (int y = top; y < bottom; ++y) {
        const QRgb* const from = sprite.pixels + std::ptrdiff_t{m_rows.sources[y] - origin.y} * sprite.size.x;
        QRgb* const to = m_surface.row(y);
        if (sprite.opaque && y > top && m_rows.sources[y] == m_rows.sources[y - 1]) {
            std::copy(m_surface.row(y - 1) + left, m_surface.row(y - 1) + right, to + left);
        } else if (sprite.opaque && m_surface.scale() == 1) {
            std::copy_n(from + (sources[left] - origin.x), right - left, to + left);
        } else if (sprite.opaque) {
            for (int x = left; x < right; ++x)
                to[x] = from[sources[x] - origin.x];
        } else if (!sprite.translucent) {
            for (int x = left; x < right; ++x) {
                const QRgb pixel = from[sources[x] - origin.x];
                to[x] = pixel | (to[x] & ((pixel >> 31) - 1));
            }
        } else {
            for (int x = left; x < right; ++x)
                to[x] = over(from[sources[x] - origin.x], to[x]);
        }
    }
}

} // namespace rehearsal
