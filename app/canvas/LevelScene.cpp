#include "app/canvas/LevelScene.h"

#include "app/support/Conversions.h"
#include "core/tools/Picking.h"

#include <QGraphicsItem>
#include <QGraphicsView>
#include <QStyleOptionGraphicsItem>

namespace rehearsal {

class LevelScene::LayerItem final : public QGraphicsItem {
public:
    LayerItem(LevelScene& scene, LayerId id) : m_scene(scene), m_id(id) { setFlag(ItemUsesExtendedStyleOption); }

    // A layer may be painted anywhere, repeat without end or slide with the view, so it culls for itself.
    QRectF boundingRect() const override { return {-3e7, -3e7, 6e7, 6e7}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) override
    {
        m_scene.paintLayer(*painter, m_id, option->exposedRect);
    }

private:
    LevelScene& m_scene;
    LayerId m_id;
};

LevelScene::LevelScene(Document& document, QObject* parent) : QGraphicsScene(parent), m_document(document)
{
    setItemIndexMethod(NoIndex);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    connect(&m_nextFrame, &QTimer::timeout, this, [this] { update(); });
    connect(&document, &Document::changed, this, &LevelScene::follow);
    rebuild();
}

QRectF LevelScene::content() const
{
    const Level& level = m_document.level();
    Rect bounds = pictureBounds(level);
    for (const StyledLayer& styled : styledLayers(level.map()))
        bounds = bounds.united(m_document.bench().index().boundsOf(styled.layer->id).moved(styled.offset));
    return toQt(bounds);
}

void LevelScene::rebuild()
{
    clear();
    m_hasParallax = false;
    for (const StyledLayer& styled : styledLayers(m_document.level().map())) {
        auto* item = new LayerItem(*this, styled.layer->id);
        item->setVisible(styled.visible);
        addItem(item);
        m_hasParallax = m_hasParallax || styled.parallax != Vec2{1, 1};
    }
    update();
}

void LevelScene::follow(const ChangeSet& changes)
{
    if (changes.layerTree || !changes.layerSettings.empty()) {
        rebuild();
        return;
    }
    if (changes.assets) {
        update();
        return;
    }
    const Level& level = m_document.level();

    // A point's pin reaches this many of the view's pixels past it.
    const double margin = 28 / (views().isEmpty() ? 1 : views().constFirst()->transform().m11());
    Rect area;
    for (const StyledLayer& styled : styledLayers(level.map())) {
        const Vec2 shift = styled.shift(level.map(), fromQt(m_viewCentre));

        if (styled.layer->kind == LayerKind::Objects)
            area = area.united(m_document.bench().lastObjectArea().grown({margin, margin}).moved(shift));
        if (const auto cells = changes.cells.find(styled.layer->id); cells != changes.cells.end()) {
            const Rect changed = level.grid().boundsOf(cells->second);
            area = area.united(changed.grown(m_document.painter().tiles().reach(level).size()).moved(shift));
        }
    }
    // Qt takes an empty rectangle for all of the scene.
    if (area.valid())
        update(toQt(area));
}

void LevelScene::paintLayer(QPainter& painter, LayerId id, const QRectF& exposed)
{
    const Level& level = m_document.level();
    const qint64 now = m_clock.elapsed();
    constexpr double faded = 0.25;
    std::optional<StyledLayer> styled = styledLayer(level.map(), id);
    if (styled && m_highlighting && !isChosen(m_document.bench(), id))
        styled->opacity *= faded;
    if (styled)
        m_document.painter().paintLayer(painter, level, m_document.bench().index(), *styled,
                                        {.area = fromQt(exposed), .centre = fromQt(m_viewCentre), .milliseconds = now});
    if (const std::optional<qint64> next = m_document.painter().takeNextChange()) {
        const int wait = static_cast<int>(std::clamp<qint64>(*next - now, 16, 60'000));
        if (!m_nextFrame.isActive() || wait < m_nextFrame.remainingTime())
            m_nextFrame.start(wait);
    }
}

} // namespace rehearsal
