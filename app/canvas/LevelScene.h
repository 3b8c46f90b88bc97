#pragma once

#include "app/document/Document.h"

#include <QElapsedTimer>
#include <QGraphicsScene>
#include <QTimer>

namespace rehearsal {

/// A level as one item. With one for each layer the cores could not share a frame, and with one for each object moving
/// many would be far slower.
class LevelScene final : public QGraphicsScene {
    Q_OBJECT

public:
    LevelScene(Document& document, QObject* parent);

    /// The level's cells and objects.
    QRectF content() const;
    bool hasParallax() const { return m_hasParallax; }
    /// Call before each paint.
    void setView(QPointF centre, const QRectF& visible);
    /// As `Ground` has it.
    void setGrid(std::optional<Vec2> grid) { m_grid = grid; }
    /// Fades all but the chosen layers.
    void setHighlighting(bool highlighting) { m_highlighting = highlighting; }

private:
    class LevelItem;

    void followLayers();
    void follow(const ChangeSet& changes);
    void paint(QPainter& painter, const QRectF& exposed);

    Document& m_document;
    QPointF m_viewCentre;
    std::optional<Vec2> m_grid;
    bool m_crowded = false;
    bool m_hasParallax = false;
    bool m_highlighting = false;
    QElapsedTimer m_clock;
    QTimer m_nextFrame;
};

} // namespace rehearsal
