#pragma once

#include "app/render/PaintJob.h"

namespace rehearsal {

/// The one painter of levels: for the canvas, the preview, the palettes and exported pictures.
/// One painter serves one thread.
class LevelPainter {
public:
    explicit LevelPainter(ImageStore& images) : m_images(images), m_tiles(images) {}

    TilePictures& tiles() { return m_tiles; }

    void paintLevel(QPainter& painter, const Level& level, const ObjectIndex& index, const PaintView& view);
    void paintLayer(QPainter& painter, const Level& level, const ObjectIndex& index, const StyledLayer& styled,
                    const PaintView& view);
    /// An object that need not be in the level.
    void paintObject(QPainter& painter, const Level& level, const Object& object);
    /// A picture of one object, no larger than `size`.
    QImage thumbnail(const Level& level, const Object& object, QSize size);

    /// The time at which an animated tile that was drawn since the last call changes.
    std::optional<qint64> takeNextChange();

private:
    void paintImage(const PaintJob& job);

    static constexpr qint64 never = std::numeric_limits<qint64>::max();

    ImageStore& m_images;
    TilePictures m_tiles;
    QImage m_buffer;
    std::map<std::pair<qint64, std::uint32_t>, QImage> m_tintedImages;
    qint64 m_nextChange = never;
};

/// The screen area that the level covers with its cells, under any of its layers' offsets.
Rect pictureBounds(const Level& level);

/// The edges of the cells in a screen area.
void paintGrid(QPainter& painter, const Level& level, const Rect& area, QColor color);

} // namespace rehearsal
