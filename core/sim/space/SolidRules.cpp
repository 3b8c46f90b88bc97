#include "core/sim/space/SolidRules.h"

#include "core/level/LayerStyle.h"
#include "core/level/ObjectGeometry.h"
#include "core/sim/components/Component.h"

namespace rehearsal {
namespace {

std::optional<bool> flagIn(const Properties& properties, std::string_view lowerName)
{
    std::optional<bool> flag;
    for (const Property& property : properties) {
        const bool* value = std::get_if<bool>(&property.value);
        if (value && property.name.size() == lowerName.size() && asciiLower(property.name) == lowerName)
            flag = *value;
    }
    return flag;
}

/// What a layer and the groups around it say about their contents.
struct LayerRule {
    std::optional<bool> stated;
    bool named = false;
    bool oneWay = false;

    LayerRule within(const Layer& layer) const
    {
        const std::string name = asciiLower(trimmed(layer.name));
        const std::optional<bool> own = flagIn(layer.properties, "solid");
        return {own ? own : stated,
                named || name.find("collision") != std::string::npos || name == "walls" || name == "solid",
                flagIn(layer.properties, "oneway").value_or(oneWay)};
    }
};

bool hasShapes(const Tile* tile)
{
    return tile && !tile->shapes.empty() && !tile->shapes[0].objects->empty();
}

/// `own` is the strongest property called "solid" on the object or tile.
std::optional<SolidRule> ruleFor(std::optional<bool> own, const LayerRule& layer, const Tile* tile, bool solidClass)
{
    if (const std::optional<bool> stated = own ? own : layer.stated)
        return *stated ? std::optional(SolidRule::Property) : std::nullopt;
    if (layer.named || solidClass)
        return layer.named ? SolidRule::LayerName : SolidRule::ObjectClass;
    if (tile && flagIn(tile->properties, "collides") == true)
        return SolidRule::TileCollides;
    return hasShapes(tile) ? std::optional(SolidRule::TileShapes) : std::nullopt;
}

std::optional<bool> flagOn(const Tile* tile, std::string_view lowerName)
{
    return tile ? flagIn(tile->properties, lowerName) : std::nullopt;
}

std::optional<bool> flagOn(const ResolvedObject& object, std::string_view lowerName)
{
    std::optional<bool> flag;
    for (const Properties* source : object.sources)
        flag = flag || !source ? flag : flagIn(*source, lowerName);
    return flag;
}

std::optional<SolidRule> ruleFor(const ResolvedObject& object, const LayerRule& layer)
{
    const std::string name = asciiLower(object.className);
    const bool byClass = name == "collision" || name == "wall" || name == "solid" || name == "platform";
    return hasComponent(object, Door::name) ? SolidRule::Door
                                            : ruleFor(flagOn(object, "solid"), layer, object.tile.entry(), byClass);
}

LayerRule ruleOf(const Level& level, LayerId id)
{
    return id == LayerId::None ? LayerRule() : ruleOf(level, level.placeOf(id).parent).within(*level.findLayer(id));
}

class SolidFinder {
public:
    SolidFinder(const Level& level, const SolidVisitor& visitor)
        : m_level(level)
        , m_visitor(visitor)
        , m_grid(level.grid())
    {}

    void visit(const std::vector<Layer>& layers, const LayerRule& outer)
    {
        for (const Layer& layer : layers) {
            const LayerRule rule = outer.within(layer);
            m_offset = styledLayer(m_level.map(), layer.id).value_or(StyledLayer()).offset;
            m_cause.layer = &layer;
            visitCells(layer, rule);
            visitObjects(layer, rule);
            visit(layer.children, rule);
        }
    }

private:
    /// In cells. Tall tiles, and their shapes, reach into view from outside it.
    static constexpr int overhang = 8;

    void visitObjects(const Layer& layer, const LayerRule& rule)
    {
        if (m_visitor.within && m_visitor.index) {
            const Rect area = m_visitor.within->moved(-m_offset).grown(m_grid.tileSize() * overhang);
            for (const int position : m_visitor.index->meeting(layer, area))
                visitObject(m_level.resolve(*(*layer.objects)[position]), rule);
            return;
        }
        for (const Cow<Object>& object : *layer.objects)
            visitObject(m_level.resolve(*object), rule);
    }

    void visitCells(const Layer& layer, const LayerRule& rule)
    {
        struct Known {
            Gid gid = 0;
            bool solid = false;
            bool shaped = false;
            SolidCause cause;
        };
        std::vector<Known> recent(layer.kind == LayerKind::Tiles ? 512 : 0);
        const Cell first = layer.firstCell();
        const CellRect area =
            m_visitor.within
                ? m_grid.cellsIn(m_visitor.within->moved(-m_offset)).grown(overhang).moved(Cell() - layer.firstCell())
                : layer.cells.roughBounds();
        const auto visitCell = [&](Cell cell, Gid gid) {
            Known& known = recent[(gid ^ gid >> 23) % 512];
            if (gid != known.gid) {
                const TileRef tile = m_level.tile(gid);
                const Tile* entry = tile.entry();
                const std::optional<SolidRule> why = ruleFor(flagOn(entry, "solid"), rule, entry, false);
                known = {gid,
                         tile && why,
                         hasShapes(entry),
                         {why.value_or(SolidRule()), &layer, flagOn(entry, "oneway").value_or(rule.oneWay)}};
            }
            if (!known.solid)
                return;
            m_cause = known.cause;
            cell = cell + first;
            if (known.shaped && !m_visitor.stride)
                visitShapesInCell(m_level.tile(gid), cell);
            else if (m_offset == Vec2())
                m_visitor.cell(cell, m_cause);
            else if (m_visitor.stride)
                m_visitor.cell(m_grid.cellAt(m_grid.centreOf(cell) + m_offset), m_cause);
            else
                report(m_grid.outlineOf(cell), true);
        };
        layer.cells.forEachTileNear(area, visitCell, m_visitor.stride.value_or(1));
    }

    void visitShapesInCell(const TileRef& tile, Cell cell) const
    {
        Vec2 size =
            tile.tileset->renderSize == TileRenderSize::Grid ? m_grid.tileSize() : tile.tileset->sizeOf(tile.id);
        if ((tile.flags & flippedDiagonally) != 0)
            std::swap(size.x, size.y);
        const Vec2 corner = m_grid.tileCorner(cell) + Cell{tile.tileset->offset.x, tile.tileset->offset.y}.corner();
        visitShapes(tile, corner - Vec2{0, size.y}, {size.x, 0}, {0, size.y});
    }

    /// The tile is drawn on the screen with its top left at `corner`, and the given sides.
    void visitShapes(const TileRef& tile, Vec2 corner, Vec2 across, Vec2 down) const
    {
        const Vec2 size = tile.tileset->sizeOf(tile.id);
        if (size.x <= 0 || size.y <= 0)
            return;
        MapSettings plain;
        plain.tileWidth = plain.tileHeight = 1;
        for (const Cow<Object>& object : *tile.entry()->shapes[0].objects) {
            const ResolvedObject shape = m_level.resolve(*object);
            Polygon points = screenOutline(shape, Grid(plain));
            for (Vec2& point : points) {
                Vec2 unit = point / size;
                if ((tile.flags & flippedDiagonally) != 0)
                    std::swap(unit.x, unit.y);
                unit.x = (tile.flags & flippedHorizontally) != 0 ? 1 - unit.x : unit.x;
                unit.y = (tile.flags & flippedVertically) != 0 ? 1 - unit.y : unit.y;
                point = corner + across * unit.x + down * unit.y;
            }
            report(std::move(points), shape.shape() != Shape::Polyline);
        }
    }

    void visitObject(const ResolvedObject& object, const LayerRule& rule)
    {
        const Tile* tile = object.tile.entry();
        const std::optional<SolidRule> why = ruleFor(object, rule);
        const bool door = why == SolidRule::Door;
        if (!why || hasComponent(object, Mover::name))
            return;

        m_cause = {*why, m_cause.layer, !door && flagOn(object, "oneway").value_or(rule.oneWay)};
        Polygon outline = screenOutline(object, m_grid);
        if (hasShapes(tile) && !door)
            visitShapes(object.tile, outline[0], outline[1] - outline[0], outline[3] - outline[0]);
        else
            report(std::move(outline), object.tile || object.shape() != Shape::Polyline);
    }

    void report(Polygon screen, bool closed) const
    {
        if (boundsOf(screen).size() == Vec2())
            return;
        for (Vec2& point : screen)
            point = m_grid.toLevel(point + m_offset);
        m_visitor.shape(screen, closed, m_cause);
    }

    const Level& m_level;
    const SolidVisitor& m_visitor;
    Grid m_grid;
    Vec2 m_offset;
    SolidCause m_cause;
};

} // namespace

void forEachSolid(const Level& level, const SolidVisitor& visitor)
{
    SolidFinder(level, visitor).visit(level.map().layers, {});
}

Message SolidCause::message() const
{
    // In the order of `SolidRule`.
    constexpr std::array phrases{phrase("Simulation", "Solid by the property \"solid\", in %1"),
                                 phrase("Simulation", "Solid by the name of the layer %1 or its group"),
                                 phrase("Simulation", "Solid by the tile's property \"collides\", in %1"),
                                 phrase("Simulation", "Solid by the tile's collision shapes, in %1"),
                                 phrase("Simulation", "Solid by the object's class, in %1"),
                                 phrase("Simulation", "A door, in %1")};
    Message why = phrases[static_cast<int>(rule)].message().arg(layer->name);
    return oneWay ? say("Simulation", "%1; only from above").arg(std::move(why)) : why;
}

std::optional<SolidCause> solidAt(const Level& level, Vec2 screen)
{
    const Grid grid = level.grid();
    std::optional<SolidCause> found;
    forEachSolid(
        level, {[&](Cell cell, const SolidCause& cause) { found = cell == grid.cellAt(screen) ? cause : found; },
                [&](const Polygon& shape, bool closed, const SolidCause& cause) {
                    found = shapeTouches(shape, closed, Rect::around(grid.toLevel(screen), {0.5, 0.5})) ? cause : found;
                },
                Rect::around(screen, {})});
    return found;
}

bool isSolidLayer(const Layer& layer)
{
    return ruleFor(std::nullopt, LayerRule().within(layer), nullptr, false).has_value();
}

bool areAlikeInSolidity(const Layer& a, const Layer& b)
{
    const auto effectOf = [](const Layer& layer) {
        const LayerRule rule = LayerRule().within(layer);
        return std::tuple(isSolidLayer(layer), rule.stated == false, rule.oneWay);
    };
    return effectOf(a) == effectOf(b);
}

bool SolidObjects::contains(const ResolvedObject& object, LayerId layer)
{
    if (std::exchange(m_layer, layer) != layer)
        m_rule = [rule = ruleOf(m_level, layer)](const ResolvedObject& each) {
            return ruleFor(each, rule).has_value();
        };
    return m_rule(object);
}

bool isSolidTile(const TileRef& tile)
{
    return ruleFor(flagOn(tile.entry(), "solid"), {}, tile.entry(), false).has_value();
}

bool maySolidsDiffer(const Level& before, const Level& after, LayerId layer, const CellRect& cells)
{
    // An infinite map reaches as far as any of its tiles do.
    if (after.map().isInfinite() || !before.findLayer(layer) || !after.findLayer(layer))
        return true;
    for (LayerId id = layer; id != LayerId::None; id = after.placeOf(id).parent) {
        if (isSolidLayer(*after.findLayer(id)))
            return true;
    }
    std::array<Gid, 256> knownPlain{};
    const auto isPlain = [&](Gid gid) {
        Gid& known = knownPlain[gid % knownPlain.size()];
        const Tile* tile = known == gid ? nullptr : after.tile(gid).entry();
        known = !tile || (tile->properties.empty() && tile->shapes.empty()) ? gid : known;
        return known == gid;
    };
    constexpr int side = TileGrid::chunkSide;
    static constexpr TileGrid::Chunk empty{};
    const CellRect own = cells.moved(Cell() - after.findLayer(layer)->firstCell()).alignedTo({side, side});
    for (int y = own.y; y < own.bottom(); y += side) {
        for (int x = own.x; x < own.right(); x += side) {
            const TileGrid::Chunk* was = before.findLayer(layer)->cells.chunkAt({x, y});
            const TileGrid::Chunk* is = after.findLayer(layer)->cells.chunkAt({x, y});
            if (was != is && !std::ranges::equal(was ? *was : empty, is ? *is : empty, [&](Gid a, Gid b) {
                    return a == b || (isPlain(a) && isPlain(b));
                }))
                return true;
        }
    }
    return false;
}

TileGrid solidCells(const Level& level)
{
    const Grid grid = level.grid();
    const CellRect bounds = level.cellBounds();
    TileGrid marked;
    const auto mark = [&](Cell cell, const SolidCause& /*cause*/) {
        if (bounds.contains(cell))
            marked.set(cell, 1);
    };
    const auto markUnder = [&](const Polygon& shape, bool closed, const SolidCause& cause) {
        Rect screen;
        for (const Vec2 corner : cornersOf(boundsOf(shape)))
            screen = screen.united(Rect::around(grid.toScreen(corner), {}));
        const CellRect near = grid.cellsIn(screen).intersected(bounds);
        // Touching a cell's edge is not being in it.
        const Vec2 inside = grid.levelStep() * (grid.isStaggered() ? 0.25 : 0.5 - 1e-6);
        for (int y = near.y; y < near.bottom(); ++y) {
            for (int x = near.x; x < near.right(); ++x) {
                if (shapeTouches(shape, closed, Rect::around(grid.toLevel(grid.centreOf({x, y})), inside)))
                    mark({x, y}, cause);
            }
        }
    };
    forEachSolid(level, {mark, markUnder});
    return marked;
}

} // namespace rehearsal
