#include "app/canvas/LevelScene.h"

#include "app/support/Conversions.h"
#include "core/tools/Picking.h"

#include <QGraphicsItem>
#include <QGraphicsView>
#include <QStyleOptionGraphicsItem>

namespace rehearsal {

class LevelScene::LevelItem final : public QGraphicsItem {
public:
    explicit LevelItem(LevelScene& scene) : m_scene(scene) { setFlag(ItemUsesExtendedStyleOption); }

    // A layer may be painted anywhere, repeat without end or slide with the view, so it culls for itself.
    QRectF boundingRect() const override { return {-3e7, -3e7, 6e7, 6e7}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) override
    {
        m_scene.paint(*painter, option->exposedRect);
    }

private:
    LevelScene& m_scene;
};

LevelScene::LevelScene(Document& document, QObject* parent) : QGraphicsScene(parent), m_document(document)
{
    setItemIndexMethod(NoIndex);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    connect(&m_nextFrame, &QTimer::timeout, this, [this] { update(); });
    connect(&document, &Document::changed, this, &LevelScene::follow);
    addItem(new LevelItem(*this));
    followLayers();
}

QRectF LevelScene::content() const
{
    const Level& level = m_document.level();
    Rect bounds = pictureBounds(level);
    for (const StyledLayer& styled : styledLayers(level.map()))
        bounds = bounds.united(m_document.bench().index().boundsOf(styled.layer->id).moved(styled.offset));
    return toQt(bounds);
}

void LevelScene::followLayers()
{
    m_hasParallax = std::ranges::any_of(styledLayers(m_document.level().map()),
                                        [](const StyledLayer& styled) { return styled.parallax != Vec2{1, 1}; });
    update();
}

void LevelScene::setView(QPointF centre, const QRectF& visible)
{
    m_viewCentre = centre;
    // All of the view must look alike, also what this paint leaves as it is.
    const bool crowded = isCrowded(m_document.level(), m_document.bench().index(), fromQt(visible));
    if (std::exchange(m_crowded, crowded) != crowded)
        update();
}

void LevelScene::follow(const ChangeSet& changes)
{
    if (changes.layerTree || !changes.layerSettings.empty()) {
        followLayers();
        return;
    }
    if (changes.assets) {
        update();
        return;
    }
    const Level& level = m_document.level();

    // A point's pin reaches this many of the view's pixels past it.
    const double margin = 28 / (views().isEmpty() ? 1 : views().constFirst()->transform().m11());
    Rect area = m_document.areaOfCells(changes, fromQt(m_viewCentre));
    for (const StyledLayer& styled : styledLayers(level.map())) {
        const Vec2 shift = styled.shift(level.map(), fromQt(m_viewCentre));

        if (styled.layer->kind == LayerKind::Objects)
            area = area.united(m_document.bench().lastObjectArea().grown({margin, margin}).moved(shift));
    }
    // Qt takes an empty rectangle for all of the scene.
    if (area.valid())
        update(toQt(area));
}

void LevelScene::paint(QPainter& painter, const QRectF& exposed)
{
    const Level& level = m_document.level();
    const qint64 now = m_clock.elapsed();
    constexpr double faded = 0.25;
    std::vector<StyledLayer> layers = styledLayers(level.map());
    for (StyledLayer& styled : layers)
        styled.opacity *= m_highlighting && !isChosen(m_document.bench(), styled.layer->id) ? faded : 1;
    Ground ground = Ground::of(level, palette());
    ground.grid = m_grid;
    m_document.painter().paintFrame(
        painter, level, m_document.bench().index(), layers,
        {.area = fromQt(exposed), .centre = fromQt(m_viewCentre), .milliseconds = now, .plain = m_crowded}, ground);
    if (const std::optional<qint64> next = m_document.painter().takeNextChange()) {
        const int wait = static_cast<int>(std::clamp<qint64>(*next - now, 16, 60'000));
        if (!m_nextFrame.isActive() || wait < m_nextFrame.remainingTime())
            m_nextFrame.start(wait);
    }
}

} // namespace rehearsal
