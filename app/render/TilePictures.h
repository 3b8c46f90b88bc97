#pragma once

#include "app/render/ImageStore.h"
#include "core/level/Level.h"

#include <shared_mutex>
#include <unordered_map>

namespace rehearsal {

/// A tile as it is drawn in a cell: flipped, tinted and sized.
struct TileSprite {
    QImage image;
    /// From the cell's bottom left corner to the image's top left.
    Cell offset;
    // Of the image, where they cost no call.
    Cell size;
    const QRgb* pixels = nullptr;
    bool opaque = false;
    /// Whether some pixel is neither opaque nor clear.
    bool translucent = false;
    /// Premultiplied.
    QRgb average = 0;
};

/// Cuts tiles out of their pictures, and keeps them. Clear it when the level's tilesets change.
/// Between two clearings, several threads may use it at once.
class TilePictures {
public:
    explicit TilePictures(ImageStore& images) : m_images(images) {}

    void clear();

    /// The ids of a tileset's tiles in the order they are shown, and how many stand in a row of its sheet (or 0).
    std::pair<std::vector<int>, int> layoutOf(const Tileset& tileset) const;
    /// Without flips. Null if the tile has no picture.
    const QImage& picture(const TileRef& tile, Color tint = {});
    /// Any picture, such as an image layer's.
    const QImage& tintedPicture(const QImage& plain, Color tint);
    /// The point marker of a colour and a device pixel ratio.
    const QImage& marker(QRgb color, double ratio, const std::function<QImage()>& draw);
    /// `blur` is the side of the blocks whose colours are averaged, for drawing at less than full size.
    const TileSprite& sprite(const TileRef& tile, const Grid& grid, Color tint, int blur);
    /// How far any of the level's tiles may reach from the bottom left corner of its cell.
    Rect reach(const Level& level);

private:
    using Key = std::tuple<const Tileset*, int, std::uint32_t>;

    struct SpriteKey {
        Key picture;
        Gid flags = 0;
        int blur = 0;

        bool operator==(const SpriteKey&) const = default;
    };
    struct SpriteHash {
        std::size_t operator()(const SpriteKey& key) const;
    };

    QImage cut(const TileRef& tile) const;
    TileSprite makeSprite(const TileRef& tile, const Grid& grid, Color tint, int blur);

    ImageStore& m_images;
    std::mutex m_mutex;
    std::map<std::pair<qint64, std::uint32_t>, QImage> m_tinted;
    std::map<std::pair<QRgb, double>, QImage> m_markers;
    std::map<Key, QImage> m_pictures;
    std::optional<Rect> m_reach;
    /// Each band of each frame asks for all of its sprites, so they have a lock that readers share.
    std::shared_mutex m_spritesMutex;
    std::unordered_map<SpriteKey, TileSprite, SpriteHash> m_sprites;
};

/// What stands in for a picture that is missing.
QImage placeholder(QSize size);

/// The tile that an animated one shows at a time. `nextChange` is lowered to when that ends.
TileRef frameAt(const TileRef& tile, qint64 milliseconds, qint64& nextChange);

/// The box that a picture takes in `box`, as its tileset's fill mode has it.
QRectF fitted(QSizeF picture, const QRectF& box, FillMode mode);

} // namespace rehearsal
