#pragma once

#include "app/document/Document.h"
#include "core/tools/objects/Handles.h"
#include "core/tools/objects/Links.h"

class QPainter;

namespace rehearsal {

/// Draws what the canvas shows over the level. The painter maps the screen to the view.
class OverlayPainter {
public:
    /// `area` is the part of the screen to draw, and `view` a pointer that tells the zoom and the view's centre.
    OverlayPainter(QPainter& painter, Document& document, const Rect& area, const Pointer& view, QColor accent);

    /// In a colour for each reason.
    void paintSolids() const;
    void paintArrow(const Arrow& arrow) const;
    /// With its reaches and handles.
    void paintSelection() const;
    void paintSketch(const Sketch& sketch, Vec2 pointer) const;

    /// The screen area that `paintSketch` draws in.
    static Rect boundsOf(Document& document, const Sketch& sketch, const Pointer& pointer);

    /// The screen area that `paintSelection` draws in.
    static Rect boundsOfSelection(const Workbench& bench, const Pointer& view);

private:
    void paintCells(const CellSet& cells, QColor color, int alpha) const;
    void paintLine(const Polygon& points, bool closed, QColor color) const;

    void paintOutline(ObjectId id) const;
    void paintHandle(const Handle& handle) const;
    /// Its bottom middle is `offset` of the view's pixels from `at`.
    void paintLabel(const QString& text, Vec2 at, QPointF offset) const;
    Vec2 shiftOf(ObjectId id) const { return m_shifts.at(m_level.placeOf(id)->layer); }

    QPainter& m_painter;
    Document& m_document;
    const Workbench& m_bench;
    const Level& m_level;
    Grid m_grid;
    Rect m_area;
    /// All of the view, so that a part that is drawn alone looks the same as the rest.
    Rect m_whole;
    Pointer m_view;
    QColor m_accent;
    std::map<LayerId, Vec2> m_shifts;
};

} // namespace rehearsal
