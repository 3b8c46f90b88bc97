#include "app/preview/PreviewView.h"

#include "app/support/Conversions.h"

namespace rehearsal {
namespace {

constexpr double tilesAroundCharacters = 8;

/// A tint darkens what it multiplies, so the state's colour is lightened to stay itself.
Color tintFor(std::optional<Color> state)
{
    const QColor color = toQt(state.value_or(Color()));
    return {QColor::fromHsv(color.hsvHue(), std::min(color.hsvSaturation(), 200), std::min(255, color.value() * 5 / 4))
                .rgb()};
}

} // namespace

PreviewView::PreviewView(QWidget* parent) : PanZoomView(parent)
{
    setAccessibleName(tr("Preview"));
    setToolTip(tr("Drag to pan, Ctrl+wheel to zoom, double-click to see all characters"));
    setScene(new QGraphicsScene(this));
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PreviewView::setDocument(Document* document)
{
    m_document = document;
    if (document)
        frameCharacters();
    viewport()->update();
}

void PreviewView::followStage()
{
    if (isFraming())
        frameCharacters();
    viewport()->update();
}

void PreviewView::frameCharacters()
{
    const Grid grid = m_document->level().grid();
    const QRectF whole = toQt(pictureBounds(m_document->level()));
    Rect starts;
    if (const World* world = Playback::of(*m_document).world()) {
        for (const Role& role : world->stage().roles)
            starts = starts.united(
                Rect::around(grid.toScreen(role.start * world->stage().unit), grid.tileSize() * tilesAroundCharacters));
    }
    setContent(whole | toQt(starts));
    frame(whole.intersects(toQt(starts)) ? whole & toQt(starts) : whole);
}

void PreviewView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (m_document)
        frameCharacters();
}

void PreviewView::drawBackground(QPainter* painter, const QRectF& rect)
{
    painter->fillRect(rect, backgroundBrush());
    if (!m_document)
        return;
    const Level& level = m_document->level();
    const Grid grid = level.grid();
    if (const std::optional<Color> background = level.map().background)
        painter->fillRect(rect, toQt(*background));

    const World* world = Playback::of(*m_document).world();
    std::vector<Puppet> puppets;
    for (std::size_t index = 0; world && index < world->actorCount(); ++index) {
        const ActorView actor = world->actor(index);
        const Vec2 placed = world->stage().roles[index].placed * world->stage().unit;
        puppets.push_back({actor.id, grid.toScreen(actor.position) - grid.toScreen(placed), tintFor(actor.color)});
    }
    m_document->painter().paintLevel(*painter, level, m_document->bench().index(),
                                     {.area = fromQt(rect),
                                      .centre = fromQt(sceneCentre()),
                                      .milliseconds = world ? qint64{world->tick()} * 1000 / ticksPerSecond : 0,
                                      .puppets = puppets,
                                      .markers = false});
    // Those times are the run's, and must not reach the canvas's clock.
    m_document->painter().takeNextChange();
}

} // namespace rehearsal
