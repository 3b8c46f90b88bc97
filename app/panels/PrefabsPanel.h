#pragma once

#include "app/controls/DocumentPanel.h"

#include <QTimer>

class QListWidget;

namespace rehearsal {

/// Pictures of the stock's prefabs and the level's own, to drag onto the canvas.
class PrefabsPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit PrefabsPanel(QWidget* parent = nullptr);

Q_SIGNALS:
    /// By a double click or the Enter key, for those who do not drag.
    void activated(const QString& path);

protected:
    void showDocument() override;

private:
    void rebuild();

    void followBrush();

    QListWidget* m_list;
    QTimer m_soon;
};

} // namespace rehearsal
