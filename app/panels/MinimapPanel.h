#pragma once

#include "app/controls/DocumentPanel.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QTimer>

namespace rehearsal {

/// All of the level in small, with a frame about what the canvas shows. A click goes there.
class MinimapPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit MinimapPanel(QWidget* parent = nullptr);

    void setVisibleArea(const QRectF& area);

Q_SIGNALS:
    void pointed(QPointF centre);

protected:
    void showDocument() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow(const ChangeSet& changes);
    void redraw();

    QImage m_picture;
    /// From the level's screen pixels to the panel's.
    QTransform m_transform;
    /// What has changed since the picture was drawn, in the level's pixels.
    Rect m_stale;
    QRectF m_visible;
    /// The picture lags a little, so that a stroke does not wait for it.
    QTimer m_soon;
};

} // namespace rehearsal
