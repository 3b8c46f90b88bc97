#include "app/render/RecentSprites.h"
#include "app/render/Surface.h"
#include "app/support/Conversions.h"
#include "core/base/SortByKey.h"
#include "core/level/ObjectGeometry.h"

#include <QPainter>

namespace rehearsal {
namespace {

/// How far a marker reaches past its object, in the view's pixels.
constexpr double markerReach = 24;

struct Drawn {
    double depth = 0;
    int position = 0;
    /// Among the view's, or -1.
    int puppet = -1;

    auto operator<=>(const Drawn&) const = default;
};

std::vector<Drawn> objectsToDraw(const PaintJob& job, const ObjectIndex& index)
{
    const Layer& layer = *job.styled.layer;
    const Grid grid = job.level.grid();
    const bool byDepth = layer.drawOrder == DrawOrder::TopDown;
    std::vector<Drawn> drawn;
    std::vector<bool> replaced(layer.objects->size());
    for (int each = 0; each < std::ssize(job.view.puppets); ++each) {
        const Puppet& puppet = job.view.puppets[each];
        const ObjectPlace* place = job.level.placeOf(puppet.id);
        const bool placed = place && place->layer == layer.id;
        if (placed)
            replaced[place->index] = true;
        if (puppet.look && puppet.layer == layer.id)
            drawn.push_back({byDepth ? grid.toScreen(puppet.look->position()).y + puppet.displacement.y : 0,
                             placed ? place->index : INT32_MAX, each});
    }
    const std::span<const Glimpse> glimpses = index.glimpsesOf(layer.id);
    const double reach = job.view.markers ? markerReach / job.painter.worldTransform().m11() : 1;
    const std::vector<int> inView = index.meeting(layer, job.view.area.grown({reach, reach}));
    drawn.reserve(drawn.size() + inView.size());
    for (const int position : inView) {
        const Glimpse& glimpse = glimpses[position];
        if (replaced[position] || glimpse.form == Glimpse::Form::Hidden || (glimpse.isMarker() && !job.view.markers))
            continue;
        // Tiled's editor sorts by height on the screen, and its exported pictures by the stored y.
        drawn.push_back({!byDepth ? 0 : job.view.centre ? glimpse.depth : (*layer.objects)[position]->y, position});
    }
    sortByKey(drawn, &Drawn::depth, std::less());
    return drawn;
}

/// Draws what it can of an object from its glimpse alone, with thin lines and no smoothing.
class PlainPainter {
public:
    PlainPainter(const PaintJob& job, QImage& buffer)
        : m_job(job)
        , m_grid(job.level.grid())
        , m_surface(job.painter, toQt(job.view.area), buffer)
        , m_sprites(job, m_surface.scale())
        , m_color(qPremultiply(markerColorOf(*job.styled.layer).rgba()))
        , m_pointRadius(std::min(2.0, 4 * m_surface.scale()))
    {}

    /// Returns whether it could.
    bool paint(int position, const Glimpse& glimpse, const Rect& bounds)
    {
        using enum Glimpse::Form;
        constexpr double speck = 3;
        const Rect box{m_surface.toPixels(bounds.min), m_surface.toPixels(bounds.max)};
        const bool tiny = std::max(box.size().x, box.size().y) <= speck;
        if (glimpse.form == Tile || (tiny && glimpse.tile))
            m_surface.stretch(m_sprites.of(glimpse.tile), box);
        else if (glimpse.form == Point)
            m_surface.frame(box.grown({m_pointRadius, m_pointRadius}), m_color);
        else if (glimpse.form == Box || tiny)
            m_surface.frame(box, m_color);
        else if (glimpse.form == Outline)
            trace(m_job.level.resolve(*(*m_job.styled.layer->objects)[position]));
        else
            return false;
        return true;
    }

    void flush() { m_surface.flush(); }

private:
    void trace(const ResolvedObject& object)
    {
        const Polygon outline = screenOutline(object, m_grid);
        for (std::size_t side = object.shape() == Shape::Polyline ? 1 : 0; side < outline.size(); ++side)
            m_surface.line(m_surface.toPixels(side == 0 ? outline.back() : outline[side - 1]),
                           m_surface.toPixels(outline[side]), m_color);
    }

    const PaintJob& m_job;
    Grid m_grid;
    Surface m_surface;
    RecentSprites m_sprites;
    QRgb m_color;
    double m_pointRadius;
};

} // namespace

void paintObjects(const PaintJob& job, const ObjectIndex& index, QImage& buffer)
{
    const Layer& layer = *job.styled.layer;
    const std::vector<Drawn> drawn = objectsToDraw(job, index);
    const std::span<const Glimpse> glimpses = index.glimpsesOf(layer.id);
    const std::span<const Rect> bounds = index.allBoundsOf(layer.id);
    const auto plain = job.view.plain && !drawn.empty() ? std::make_unique<PlainPainter>(job, buffer) : nullptr;
    QPainter& painter = job.painter;
    const QTransform transform = painter.worldTransform();
    // Pixel art that is shrunk by picking pixels flickers, and enlarged smoothly it blurs.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.deviceTransform().m11() < 1);
    for (std::size_t turn = 0; turn < drawn.size(); ++turn) {
        const Drawn& each = drawn[turn];
        // In the order of depth, they lie all over the index.
        if (const Drawn& soon = drawn[std::min(turn + 12, drawn.size() - 1)]; soon.puppet < 0) {
            __builtin_prefetch(&glimpses[soon.position]);
            __builtin_prefetch(&bounds[soon.position]);
        }
        if (plain && each.puppet < 0 && plain->paint(each.position, glimpses[each.position], bounds[each.position]))
            continue;
        if (plain)
            plain->flush();
        const Puppet* puppet = each.puppet < 0 ? nullptr : &job.view.puppets[each.puppet];
        const ResolvedObject object =
            puppet ? puppet->look.value_or(ResolvedObject()) : job.level.resolve(*(*layer.objects)[each.position]);
        if (!object.visible)
            continue;
        painter.setOpacity(job.styled.opacity * std::clamp(object.opacity, 0.0, 1.0));
        painter.translate(toQt(puppet ? puppet->displacement : Vec2()));
        paintObject(job, object, puppet ? puppet->tint : Color());
        painter.setWorldTransform(transform);
        painter.setOpacity(job.styled.opacity);
    }
    if (plain)
        plain->flush();
}

bool isCrowded(const Level& level, const ObjectIndex& index, const Rect& area)
{
    constexpr std::size_t mostOrnate = 300;
    std::size_t count = 0;
    for (const StyledLayer& styled : styledLayers(level.map())) {
        if (styled.visible && styled.layer->kind == LayerKind::Objects && count <= mostOrnate)
            count += index.meeting(*styled.layer, area.moved(-styled.shift(level.map(), area.centre())), mostOrnate + 1)
                         .size();
    }
    return count > mostOrnate;
}

} // namespace rehearsal
