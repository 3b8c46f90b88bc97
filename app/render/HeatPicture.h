#pragma once

#include "core/sim/Stage.h"

#include <QImage>
#include <QTransform>

class QPainter;

namespace rehearsal {

/// Counts for the squares of a world, from a faint yellow for the fewest to a dense red for the most.
class HeatPicture {
public:
    HeatPicture(const Stage& stage, const TileGrid& counts);

    /// From 0 for the fewest to 1 for the most.
    static QColor colorOf(float heat);
    /// The painter maps the screen to the view.
    void paint(QPainter& painter) const;

private:
    QImage m_squares;
    QTransform m_toScreen;
};

} // namespace rehearsal
