#include "app/tileset/CollisionPage.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "core/level/ObjectGeometry.h"
#include "core/tools/tiles/ShapesLevel.h"

#include <QAction>
#include <QVBoxLayout>

namespace rehearsal {

CollisionPage::CollisionPage(TileSheet& sheet, Actions& actions)
    : TilesetPage(sheet)
    , m_actions(actions)
    , m_hint(hintLabel(tr("Pick a tile to draw its collision shapes.")))
{
    // The window's actions work on whichever canvas has the keyboard.
    QToolBar* bar = actionBar(actions, {});
    for (const char* id :
         {"tool.select", "tool.points", "tool.rectangle", "tool.ellipse", "tool.polygon", "edit.delete"}) {
        QAction* shared = actions.action(id);
        bar->addAction(shared->icon(), shared->text(), this, [this, shared] {
            if (m_canvas) {
                m_canvas->setFocus();
                shared->trigger();
            }
        });
    }
    actions.attachCanvas(*this);
    m_hint->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_hint, 1);
}

CollisionPage::~CollisionPage()
{
    close();
}

void CollisionPage::close()
{
    if (m_shapes)
        m_shapes->disconnect(this);
    delete std::exchange(m_canvas, nullptr);
    m_shapes.reset();
    m_hint->show();
}

void CollisionPage::refresh()
{
    if (currentGid() == 0) {
        close();
        return;
    }
    Level level = levelOfShapes(bench().level(), currentGid());
    if (std::exchange(m_gid, currentGid()) == currentGid() && m_shapes
        && (m_shapes->bench().inGesture() || shapesIn(level) == shapesIn(m_shapes->level())))
        return;
    const bool hadFocus = m_canvas && m_canvas->hasFocus();
    const Tool tool = m_shapes ? m_shapes->bench().tool() : Tool::Rectangle;
    close();
    m_shapes = std::make_unique<Document>(std::make_unique<LevelStore>(bench().store().files()), std::move(level),
                                          document()->sharedImages());
    m_shapes->bench().chooseTool(tool);
    connect(m_shapes.get(), &Document::stepped, this,
            [this] { bench().run(SetTileShapes{m_gid, shapesIn(m_shapes->level())}); });
    connect(m_shapes.get(), &Document::choiceChanged, this, [this] { m_actions.refresh(); });
    connect(m_shapes.get(), &Document::refused, this,
            [this](const QString& reason) { Q_EMIT document()->refused(reason); });

    m_canvas = new CanvasView(*m_shapes);
    m_canvas->setObjectName("shapes");
    m_canvas->setOptions({.grid = false});
    m_canvas->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_canvas->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_canvas->setLargestFramingZoom(32);
    const Rect tile = m_shapes->level().grid().boundsOf(m_shapes->level().cellBounds());
    m_canvas->frame(toQt(tile.grown(tile.size() / 8)));
    m_hint->hide();
    layout()->addWidget(m_canvas);
    m_canvas->show();
    if (hadFocus)
        m_canvas->setFocus();
}

void CollisionPage::decorate(QPainter& painter, const QRectF& box, const TileRef& tile) const
{
    if (!tile.entry() || tile.entry()->shapes.empty())
        return;
    const Level& level = bench().level();
    const Vec2 size = tile.tileset->sizeOf(tile.id);
    const QRectF inner = fitted({size.x, size.y}, box, FillMode::PreserveAspectFit);
    const QTransform toSlot(inner.width() / size.x, 0, 0, inner.height() / size.y, inner.x(), inner.y());
    const Grid upright({.tileWidth = 1, .tileHeight = 1});
    painter.setPen(QColor(255, 90, 100));
    painter.setBrush(QColor(255, 90, 100, 90));
    for (const Cow<Object>& shape : *tile.entry()->shapes[0].objects)
        painter.drawPolygon(toSlot.map(toQt(screenOutline(level.resolve(*shape), upright))));
}

} // namespace rehearsal
