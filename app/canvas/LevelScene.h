#pragma once

#include "app/document/Document.h"

#include <QElapsedTimer>
#include <QGraphicsScene>
#include <QTimer>

namespace rehearsal {

/// A level as one item for each layer. An item for each object would make moving many of them far slower.
class LevelScene final : public QGraphicsScene {
    Q_OBJECT

public:
    LevelScene(Document& document, QObject* parent);

    /// The level's cells and objects.
    QRectF content() const;
    bool hasParallax() const { return m_hasParallax; }
    void setViewCentre(QPointF centre) { m_viewCentre = centre; }
    /// Fades all but the chosen layers.
    void setHighlighting(bool highlighting) { m_highlighting = highlighting; }

private:
    class LayerItem;

    void rebuild();
    void follow(const ChangeSet& changes);
    void paintLayer(QPainter& painter, LayerId id, const QRectF& exposed);

    Document& m_document;
    QPointF m_viewCentre;
    bool m_hasParallax = false;
    bool m_highlighting = false;
    QElapsedTimer m_clock;
    QTimer m_nextFrame;
};

} // namespace rehearsal
