#pragma once

#include "app/tileset/TilesetPage.h"

#include <QElapsedTimer>
#include <QTimer>

class QLabel;
class QListWidget;
class QSpinBox;
class QToolButton;

namespace rehearsal {

/// The frames of the picked tile.
class AnimationPage final : public TilesetPage {
    Q_OBJECT

public:
    explicit AnimationPage(TileSheet& sheet);

    void refresh() override;
    void decorate(QPainter& painter, const QRectF& box, const TileRef& tile) const override;
    void pick(const Stamp& block) override;

private:
    void changeFrames(const std::function<void(std::vector<Frame>&)>& change);
    void moveFrame(int by);
    void showTime();
    void showFrame();
    std::vector<int> selectedRows() const;

    QListWidget* m_frames;
    QSpinBox* m_time;
    QToolButton* m_adding;
    QLabel* m_preview;
    QElapsedTimer m_clock;
    QTimer m_nextFrame;
};

} // namespace rehearsal
