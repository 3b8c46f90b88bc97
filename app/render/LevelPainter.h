#pragma once

#include "app/render/PaintJob.h"
#include "app/render/Surface.h"

#include <QPalette>
#include <QThread>

namespace rehearsal {

/// What a view shows where no layer covers it.
struct Ground {
    static Ground of(const Level& level, const QPalette& palette);
    /// Opaque.
    QColor outside;
    /// Over that, within the level.
    QColor inside;
    /// If it is given, the edges of the cells are drawn over the layers, moved by so much.
    std::optional<Vec2> grid;
};

/// The one painter of levels: for the canvas, the preview, the palettes and exported pictures.
/// One painter serves one thread.
class LevelPainter {
public:
    explicit LevelPainter(ImageStore& images) : m_images(images), m_tiles(images) {}

    TilePictures& tiles() { return m_tiles; }

    void paintLevel(QPainter& painter, const Level& level, const ObjectIndex& index, const PaintView& view);
    void paintLayer(QPainter& painter, const Level& level, const ObjectIndex& index, const StyledLayer& styled,
                    const PaintView& view)
    {
        paintLayer(painter, level, index, styled, view, m_scratches[0]);
    }
    /// Covers the view's area with the ground and the layers, in bands on all cores.
    void paintFrame(QPainter& painter, const Level& level, const ObjectIndex& index,
                    std::span<const StyledLayer> layers, const PaintView& view, const Ground& ground);
    /// For shapes of which there are too many for a `QPainter`. It must be flushed before this paints again.
    Surface surfaceOn(QPainter& painter, const Rect& area);
    /// An object that need not be in the level.
    void paintObject(QPainter& painter, const Level& level, const Object& object);
    /// A picture of one object, no larger than `size`.
    QImage thumbnail(const Level& level, const Object& object, QSize size);

    /// The time at which an animated tile that was drawn since the last call changes.
    std::optional<qint64> takeNextChange();

private:
    static constexpr qint64 never = std::numeric_limits<qint64>::max();

    /// What each band has to itself.
    struct Scratch {
        QImage buffer;
        qint64 nextChange = never;
    };

    void paintLayer(QPainter& painter, const Level& level, const ObjectIndex& index, const StyledLayer& styled,
                    const PaintView& view, Scratch& scratch);
    void paintImage(const PaintJob& job);

    ImageStore& m_images;
    TilePictures m_tiles;
    QImage m_frame;
    std::vector<Scratch> m_scratches{static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, 8))};
};

/// The screen area that the level covers with its cells, under any of its layers' offsets.
Rect pictureBounds(const Level& level);

} // namespace rehearsal
