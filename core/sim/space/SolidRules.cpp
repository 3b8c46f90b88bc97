#include "core/sim/space/SolidRules.h"

#include "core/level/LayerStyle.h"
#include "core/level/ObjectGeometry.h"
#include "core/sim/components/Component.h"
#include "core/sim/components/Mover.h"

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

    LayerRule within(const Layer& layer) const
    {
        const std::string name = asciiLower(trimmed(layer.name));
        const std::optional<bool> own = flagIn(layer.properties, "solid");
        return {own ? own : stated,
                named || name.find("collision") != std::string::npos || name == "walls" || name == "solid"};
    }
};

bool hasShapes(const Tile* tile)
{
    return tile && !tile->shapes.empty() && !tile->shapes[0].objects->empty();
}

bool solidByHabit(const Tile* tile)
{
    return tile && (hasShapes(tile) || flagIn(tile->properties, "collides") == true);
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
            visitCells(layer, rule);
            for (const Cow<Object>& object : *layer.objects)
                visitObject(m_level.resolve(*object), rule);
            visit(layer.children, rule);
        }
    }

private:
    void visitCells(const Layer& layer, const LayerRule& rule)
    {
        Gid known = 0;
        TileRef tile;
        bool solid = false;
        bool shaped = false;
        layer.cells.forEachTile([&](Cell cell, Gid gid) {
            if (gid != known) {
                tile = m_level.tile(known = gid);
                const Tile* entry = tile.entry();
                const std::optional<bool> own = entry ? flagIn(entry->properties, "solid") : std::nullopt;
                solid = tile && own.value_or(rule.stated.value_or(rule.named || solidByHabit(entry)));
                shaped = hasShapes(entry);
            }
            if (!solid)
                return;
            cell = cell + layer.firstCell();
            if (shaped)
                visitShapesInCell(tile, cell);
            else if (m_offset == Vec2())
                m_visitor.cell(cell);
            else
                report(m_grid.outlineOf(cell), true);
        });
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

    void visitObject(const ResolvedObject& object, const LayerRule& rule) const
    {
        std::optional<bool> stated;
        for (const Properties* source : object.sources)
            stated = stated || !source ? stated : flagIn(*source, "solid");
        const std::string name = asciiLower(object.className);
        const bool byClass = name == "collision" || name == "wall" || name == "solid" || name == "platform";
        const Tile* tile = object.tile.entry();
        if (!stated.value_or(rule.stated.value_or(rule.named || byClass || solidByHabit(tile)))
            || hasComponent(object, Mover::name))
            return;

        Polygon outline = screenOutline(object, m_grid);
        if (hasShapes(tile))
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
        m_visitor.shape(screen, closed);
    }

    const Level& m_level;
    const SolidVisitor& m_visitor;
    Grid m_grid;
    Vec2 m_offset;
};

} // namespace

void forEachSolid(const Level& level, const SolidVisitor& visitor)
{
    SolidFinder(level, visitor).visit(level.map().layers, {});
}

std::int64_t countSolidCells(const Level& level)
{
    const Grid grid = level.grid();
    const CellRect bounds = level.cellBounds();
    TileGrid marked;
    const auto mark = [&](Cell cell) {
        if (bounds.contains(cell))
            marked.set(cell, 1);
    };
    const auto markUnder = [&](const Polygon& shape, bool closed) {
        Rect screen;
        for (const Vec2 corner : cornersOf(boundsOf(shape)))
            screen = screen.united(Rect::around(grid.toScreen(corner), {}));
        const CellRect near = grid.cellsIn(screen).intersected(bounds);
        // Touching a cell's edge is not being in it.
        const Vec2 inside = grid.levelStep() * (grid.isStaggered() ? 0.25 : 0.5 - 1e-6);
        for (int y = near.y; y < near.bottom(); ++y) {
            for (int x = near.x; x < near.right(); ++x) {
                if (shapeTouches(shape, closed, Rect::around(grid.toLevel(grid.centreOf({x, y})), inside)))
                    mark({x, y});
            }
        }
    };
    forEachSolid(level, {mark, markUnder});
    std::int64_t count = 0;
    marked.forEachTile([&](Cell /*cell*/, Gid /*gid*/) { ++count; });
    return count;
}

} // namespace rehearsal
