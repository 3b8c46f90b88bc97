#pragma once

#include "app/document/Playback.h"

#include <QAbstractScrollArea>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QPointer>
#include <QResizeEvent>
#include <QShowEvent>
#include <QWheelEvent>
#include <QWidget>

namespace rehearsal {

/// A run from left to right, with a lane for each character. A drag scrubs, and Ctrl with the wheel zooms.
class LaneView final : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LaneView(QWidget* parent = nullptr);

    /// Null shows nothing.
    void setPlayback(Playback* playback);
    /// Where a character's lane has a tick, in the viewport.
    QPoint pointAt(ObjectId id, int tick) const;
    QSize minimumSizeHint() const override { return {200, rulerHeight + 2 * laneHeight}; }

Q_SIGNALS:
    /// Why what was clicked happened. Empty for a click on nothing.
    void explained(const QString& text);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { follow(); }
    void showEvent(QShowEvent* /*event*/) override { follow(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    static constexpr int namesWidth = 130;
    static constexpr int rulerHeight = 18;
    static constexpr int laneHeight = 20;

    /// At most one of `event` and `change` is set.
    struct Hit {
        int actor = -1;
        const Event* event = nullptr;
        const Chronicle::Entry* change = nullptr;
    };

    const Timeline* timeline() const;
    void follow();
    void revealWatched();
    double xOf(int tick) const;
    int tickAt(double x) const;
    int topOf(int lane) const;
    Hit hitAt(QPointF point) const;
    QString tipAt(QPointF point) const;

    void paintRuler(QPainter& painter) const;
    void paintName(QPainter& painter, int actor, const QRect& lane) const;
    void paintStates(QPainter& painter, int actor, const QRect& lane) const;
    void paintMarks(QPainter& painter, int actor, const QRect& lane) const;

    QPointer<Playback> m_playback;
    /// The actors that have lanes.
    std::vector<int> m_actors;
    /// How many ticks are in view. It follows the length of the run until the user zooms.
    int m_span = 1;
    std::optional<int> m_zoomedSpan;
    int m_playhead = 0;
    /// While the button is down. A press on a mark stays there until the pointer moves away.
    std::optional<QPointF> m_pressedAt;
    bool m_scrubbing = false;
};

} // namespace rehearsal
