#pragma once

#include "core/tools/graph/GraphGestures.h"
#include "core/tools/graph/Pulse.h"

#include <QPalette>

class QPainter;

namespace rehearsal {

/// What a graph shows beside the behaviour.
struct GraphLook {
    std::vector<std::string> active;
    std::optional<TransitionPlace> lastTransition;
    /// The states at which the run pauses.
    std::set<std::string> pauses;

    bool operator==(const GraphLook&) const = default;
};

/// Draws a graph, and the gesture under way. The painter maps the graph to the view.
class GraphPainter {
public:
    GraphPainter(QPainter& painter, const QPalette& palette, const GraphBench& bench, const GraphLook& look);

    /// `hovered` is the card whose edge is under the pointer, or -1.
    void paint(const Rect& area, int hovered) const;

private:
    bool isChosen(const Graph::Card& card, int exit) const;
    bool isLit(const Graph::Card& card, int exit) const;
    QColor colorOf(const Graph::Card& card) const;
    QColor colorOf(const Graph::Card& card, int exit) const;

    void paintFrame(const Graph::Card& card) const;
    void paintArrow(const Polygon& points, const QColor& color, double width) const;
    void paintCard(const Graph::Card& card, bool hovered) const;
    void paintTitle(const Graph::Card& card, bool active) const;
    void paintExit(const Graph::Card& card, int exit) const;
    void paintText(const QRectF& box, const QString& text, const QColor& color) const;
    void paintSketch(const Sketch& sketch) const;

    QPainter& m_painter;
    const QPalette& m_palette;
    const GraphBench& m_bench;
    const GraphLook& m_look;
};

} // namespace rehearsal
