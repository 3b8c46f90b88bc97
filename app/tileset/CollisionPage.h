#pragma once

#include "app/actions/Actions.h"
#include "app/canvas/CanvasView.h"
#include "app/tileset/TilesetPage.h"

class QLabel;

namespace rehearsal {

/// Draws the picked tile's collision shapes on a small canvas of its own.
class CollisionPage final : public TilesetPage {
    Q_OBJECT

public:
    CollisionPage(TileSheet& sheet, Actions& actions);
    ~CollisionPage() override;

    void refresh() override;
    void decorate(QPainter& painter, const QRectF& box, const TileRef& tile) const override;

protected:
    void showDocument() override { close(); }

private:
    void close();

    Actions& m_actions;
    QLabel* m_hint;
    Gid m_gid = 0;
    std::unique_ptr<Document> m_shapes;
    CanvasView* m_canvas = nullptr;
};

} // namespace rehearsal
