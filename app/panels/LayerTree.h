#pragma once

#include "core/edit/commands/LayerCommands.h"
#include "core/level/Level.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QWidget>

namespace rehearsal {

/// The rows of the Layers panel. A click on an eye or a lock leaves the current layer alone, and a drag asks for a
/// move.
class LayerTree final : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Visible, Locked, Solid };

    explicit LayerTree(QWidget* parent = nullptr);

    static LayerId layerOf(const QTreeWidgetItem* item)
    {
        return static_cast<LayerId>(item ? item->data(Name, idRole).toInt() : 0);
    }
    static constexpr int idRole = Qt::UserRole;
    static constexpr int isGroupRole = Qt::UserRole + 1;

Q_SIGNALS:
    void toggled(rehearsal::LayerId layer, int column);
    /// As `MoveLayers` takes them.
    void dropped(int index, rehearsal::LayerId group);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Target {
        LayerPlace place;
        /// A line between two rows, or a group's row.
        QRect mark;
    };

    Target targetAt(QPoint point) const;

    std::optional<QPoint> m_pressed;
    std::optional<Target> m_target;
};

} // namespace rehearsal
