#pragma once

#include "app/render/TilePictures.h"
#include "core/level/LayerStyle.h"
#include "core/level/ObjectIndex.h"

class QPainter;

namespace rehearsal {

/// An object that is drawn otherwise than the level has it, as a character is in a run.
struct Puppet {
    /// The level's object that it stands in for, if any.
    ObjectId id{};
    LayerId layer{};
    /// Nothing is drawn without it.
    std::optional<ResolvedObject> look;
    /// On the screen.
    Vec2 displacement;
    Color tint;
};

struct PaintView {
    /// The part of the screen to draw. The painter maps the screen to its device.
    Rect area;
    /// Parallax has no effect without it.
    std::optional<Vec2> centre;
    /// For animated tiles.
    qint64 milliseconds = 0;
    std::span<const Puppet> puppets;
    /// Whether to draw the rectangles, points and lines that a game does not show.
    bool markers = true;
    /// Whether objects get thin lines and no smoothing, which is many times faster.
    bool plain = false;
};

/// All that it takes to draw one layer. The painter is already moved by the layer's offset, and so is the area.
struct PaintJob {
    QPainter& painter;
    const Level& level;
    const StyledLayer& styled;
    const PaintView& view;
    TilePictures& tiles;
    /// Lowered to the time at which an animated tile that was drawn changes.
    qint64& nextChange;
};

/// `cells` need not be the layer's own. `buffer` is working space that is worth keeping.
void paintCells(const PaintJob& job, const TileGrid& cells, QImage& buffer);
void paintObjects(const PaintJob& job, const ObjectIndex& index, QImage& buffer);
/// Whether an area has so many objects that they should be drawn plainly.
bool isCrowded(const Level& level, const ObjectIndex& index, const Rect& area);
/// The edges of the cells in a screen area.
void paintGrid(QPainter& painter, const Level& level, const Rect& area, QImage& buffer);
QColor markerColorOf(const Layer& layer);
void paintObject(const PaintJob& job, const ResolvedObject& object, Color tint);

} // namespace rehearsal
