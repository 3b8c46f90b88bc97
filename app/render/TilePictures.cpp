#include "app/render/TilePictures.h"

#include "app/support/Conversions.h"

#include <QPainter>

#include <numeric>

namespace rehearsal {
namespace {

bool has(const TileRef& tile, Gid flag)
{
    return (tile.flags & flag) != 0;
}

/// The mean of premultiplied pixels.
QRgb averageOf(const QImage& image, const QRect& area)
{
    std::array<std::uint64_t, 4> sums{};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)) + area.x(), area.width())) {
            for (int channel = 0; channel < 4; ++channel)
                sums[channel] += pixel >> (8 * channel) & 255;
        }
    }
    QRgb mean = 0;
    for (int channel = 0; channel < 4; ++channel)
        mean |= static_cast<QRgb>(sums[channel] / std::max(1, area.width() * area.height())) << (8 * channel);
    return mean;
}

/// Evens out colours but not alpha, so that tiles of any shape still meet without gaps.
void blurColors(QImage& image, int side)
{
    for (int top = 0; top < image.height(); top += side) {
        for (int left = 0; left < image.width(); left += side) {
            const QRect block = QRect(left, top, side, side) & image.rect();
            const QRgb color = qUnpremultiply(averageOf(image, block)) & RGB_MASK;
            for (int y = top; y <= block.bottom(); ++y) {
                for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)) + left, block.width()))
                    pixel = qPremultiply((pixel & ~RGB_MASK) | color);
            }
        }
    }
}

/// Draws a picture turned and scaled about the middle of `box`, which is relative to the cell's corner.
TileSprite turnedSprite(const QImage& picture, const QRectF& box, const QTransform& turn)
{
    const QTransform transform = turn * QTransform::fromTranslate(box.center().x(), box.center().y());
    const QRectF centred = box.translated(-box.center());
    const QRect bounds = transform.mapRect(centred).toAlignedRect();
    TileSprite sprite{QImage(bounds.size(), QImage::Format_ARGB32_Premultiplied), {bounds.x(), bounds.y()}};
    sprite.image.fill(Qt::transparent);
    QPainter painter(&sprite.image);
    painter.setTransform(transform * QTransform::fromTranslate(-bounds.x(), -bounds.y()));
    painter.drawImage(centred, picture);
    painter.end();
    return sprite;
}

TileSprite placedSprite(QImage picture, const TileRef& tile, const Grid& grid)
{
    const Tileset& tileset = *tile.tileset;
    const bool toGrid = tileset.renderSize == TileRenderSize::Grid;
    const QSizeF size = toGrid ? QSizeF(grid.tileSize().x, grid.tileSize().y) : QSizeF(picture.size());
    QRectF box = fitted(picture.size(), {QPointF(0, -size.height()), size}, tileset.fillMode);
    box.translate(tileset.offset.x * box.width() / picture.width(), tileset.offset.y * box.height() / picture.height());

    const bool across = has(tile, flippedHorizontally);
    const bool down = has(tile, flippedVertically);
    if (grid.orientation() == Orientation::Hexagonal && has(tile, flippedDiagonally | turned120)) {
        const int degrees = (has(tile, flippedDiagonally) ? 60 : 0) + (has(tile, turned120) ? 120 : 0);
        return turnedSprite(picture, box, QTransform().rotate(degrees).scale(across ? -1 : 1, down ? -1 : 1));
    }
    if (toGrid)
        picture = picture.scaled(box.size().toSize().expandedTo({1, 1}));
    if (has(tile, flippedDiagonally)) {
        // The tile stays on its bottom left corner when its sides swap.
        picture = picture.transformed(QTransform().rotate(90)).mirrored(true, false);
        box.translate(0, size.height() - size.width());
    }
    return {picture.mirrored(across, down), {qRound(box.x()), qRound(box.y())}};
}

} // namespace

QImage placeholder(QSize size)
{
    QImage image(size.expandedTo({2, 2}).boundedTo({1024, 1024}), QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(70, 20, 30, 170));
    QPainter painter(&image);
    painter.setPen(QColor(255, 90, 100));
    const QRect edge = image.rect().adjusted(0, 0, -1, -1);
    painter.drawRect(edge);
    painter.drawLine(edge.topLeft(), image.rect().bottomRight());
    painter.drawLine(image.rect().topRight(), image.rect().bottomLeft());
    painter.end();
    return image;
}

TileRef frameAt(const TileRef& tile, qint64 milliseconds, qint64& nextChange)
{
    const Tile* entry = tile.entry();
    if (!entry || entry->animation.empty())
        return tile;
    const std::vector<Frame>& frames = entry->animation;
    // As in Tiled, a frame with no duration is where the animation stops.
    const bool loops = std::ranges::all_of(frames, [](const Frame& frame) { return frame.milliseconds > 0; });
    const qint64 total = std::accumulate(frames.begin(), frames.end(), qint64{0},
                                         [](qint64 sum, const Frame& frame) { return sum + frame.milliseconds; });
    qint64 left = loops ? milliseconds % total : milliseconds;
    auto frame = frames.begin();
    for (; frame->milliseconds > 0 && left >= frame->milliseconds; ++frame)
        left -= frame->milliseconds;
    if (frame->milliseconds > 0)
        nextChange = std::min(nextChange, milliseconds + frame->milliseconds - left);
    return {tile.tileset, std::max(0, frame->tile), tile.flags};
}

QRectF fitted(QSizeF picture, const QRectF& box, FillMode mode)
{
    if (mode == FillMode::Stretch)
        return box;
    QRectF inner(QPointF(), picture.scaled(box.size(), Qt::KeepAspectRatio));
    inner.moveCenter(box.center());
    return inner;
}

void TilePictures::clear()
{
    m_tinted.clear();
    m_pictures.clear();
    m_sprites.clear();
    m_reach.reset();
}

std::pair<std::vector<int>, int> TilePictures::layoutOf(const Tileset& tileset) const
{
    std::vector<int> ids;
    if (!tileset.isSheet()) {
        for (const Tile& tile : tileset.tiles)
            ids.push_back(tile.id);
        return {ids, 0};
    }
    const QImage sheet = m_images.picture(tileset.image);
    const Cell layout = tileset.sheetLayout(sheet.width(), sheet.height());
    ids.resize(static_cast<std::size_t>(layout.x) * layout.y);
    std::iota(ids.begin(), ids.end(), 0);
    return {ids, layout.x};
}

QImage TilePictures::cut(const TileRef& tile) const
{
    const Tileset& tileset = *tile.tileset;
    if (const Tile* entry = tile.entry(); entry && !entry->image.empty()) {
        const QImage own = m_images.picture(entry->image);
        const QRect part = QRect(entry->x, entry->y, entry->width, entry->height) & own.rect();
        return part.isEmpty() ? own : own.copy(part);
    }
    const QImage sheet = m_images.picture(tileset.image);
    const Cell layout = tileset.sheetLayout(sheet.width(), sheet.height());
    if (tile.id >= layout.x * layout.y)
        return {};
    return sheet.copy(tileset.margin + tile.id % layout.x * (tileset.tileWidth + tileset.spacing),
                      tileset.margin + tile.id / layout.x * (tileset.tileHeight + tileset.spacing), tileset.tileWidth,
                      tileset.tileHeight);
}

const QImage& TilePictures::tintedPicture(const QImage& plain, Color tint)
{
    const std::scoped_lock lock(m_mutex);
    QImage& picture = m_tinted[{plain.cacheKey(), tint.argb}];
    if (picture.isNull())
        picture = tinted(plain, tint);
    return picture;
}

const QImage& TilePictures::marker(QRgb color, double ratio, const std::function<QImage()>& draw)
{
    const std::scoped_lock lock(m_mutex);
    QImage& picture = m_markers[{color, ratio}];
    if (picture.isNull())
        picture = draw();
    return picture;
}

const QImage& TilePictures::picture(const TileRef& tile, Color tint)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_pictures.try_emplace({tile.tileset, tile.id, tint.argb});
    if (isNew && tile.tileset)
        entry->second = tinted(cut(tile), tint);
    return entry->second;
}

std::size_t TilePictures::SpriteHash::operator()(const SpriteKey& key) const
{
    const auto& [tileset, id, tint] = key.picture;
    return qHashMulti(0, tileset, id, tint, key.flags, key.blur);
}

const TileSprite& TilePictures::sprite(const TileRef& tile, const Grid& grid, Color tint, int blur)
{
    const SpriteKey key{{tile.tileset, tile.id, tint.argb}, tile.flags, blur};
    {
        const std::shared_lock lock(m_spritesMutex);
        if (const auto known = m_sprites.find(key); known != m_sprites.end())
            return known->second;
    }
    TileSprite made = makeSprite(tile, grid, tint, blur);
    const std::scoped_lock lock(m_spritesMutex);
    return m_sprites.try_emplace(key, std::move(made)).first->second;
}

TileSprite TilePictures::makeSprite(const TileRef& tile, const Grid& grid, Color tint, int blur)
{
    TileSprite sprite;
    if (const QImage& plain = picture(tile, tint); plain.isNull()) {
        sprite.image = placeholder(QSizeF(grid.tileSize().x, grid.tileSize().y).toSize());
        sprite.offset = {0, -sprite.image.height()};
    } else {
        sprite = placedSprite(plain, tile, grid);
    }
    sprite.average = averageOf(sprite.image, sprite.image.rect());
    sprite.opaque = qAlpha(sprite.average) == 255;
    sprite.translucent = std::ranges::any_of(
        std::span(reinterpret_cast<const QRgb*>(sprite.image.constBits()), sprite.image.sizeInBytes() / 4),
        [](QRgb pixel) { return qAlpha(pixel) % 255 != 0; });
    if (blur > 1)
        blurColors(sprite.image, blur);
    sprite.size = {sprite.image.width(), sprite.image.height()};
    sprite.pixels = reinterpret_cast<const QRgb*>(sprite.image.constBits());
    // A diamond or hexagon fills its cell, though not its picture.
    if (grid.orientation() != Orientation::Orthogonal && qAlpha(sprite.average) > 100)
        sprite.average = qUnpremultiply(sprite.average) | ~RGB_MASK;
    return sprite;
}

Rect TilePictures::reach(const Level& level)
{
    const std::scoped_lock lock(m_mutex);
    if (m_reach)
        return *m_reach;
    const Vec2 cell = level.grid().tileSize();
    Rect reach{{0, -cell.y}, {cell.x, 0}};
    for (const TilesetEntry& entry : level.map().tilesets) {
        const Tileset* tileset = level.tilesetOf(entry);
        if (!tileset)
            continue;
        // Either side may be the longer one once a tile is turned.
        double side =
            std::max({tileset->tileWidth, tileset->tileHeight, level.map().tileWidth, level.map().tileHeight});
        for (const Tile& tile : tileset->tiles) {
            const QSize size = tile.image.width > 0 || tile.image.empty() ? QSize(tile.image.width, tile.image.height)
                                                                          : m_images.picture(tile.image).size();
            side = std::max<double>({side, 1.0 * size.width(), 1.0 * size.height()});
        }
        const double scale = tileset->renderSize == TileRenderSize::Grid ? side : 1;
        const double turning = level.map().orientation == Orientation::Hexagonal ? side : 0;
        const Rect box = Rect{{0, -side}, {side, 0}}.grown({turning, turning});
        const Vec2 offset = Cell{tileset->offset.x, tileset->offset.y}.corner();
        reach = reach.united(box.moved(offset)).united(box.moved(offset * scale));
    }
    return *(m_reach = reach);
}

} // namespace rehearsal
