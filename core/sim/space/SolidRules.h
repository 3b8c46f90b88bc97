#pragma once

#include "core/level/Level.h"
#include "core/level/ObjectIndex.h"

#include <functional>

// Which parts of a level are solid.

namespace rehearsal {

enum class SolidRule : std::uint8_t { Property, LayerName, TileCollides, TileShapes, ObjectClass, Door };

/// Why something is solid.
struct SolidCause {
    SolidRule rule = SolidRule::Property;
    const Layer* layer = nullptr;
    /// Whether only platformers meet it, and only from above.
    bool oneWay = false;

    Message message() const;
};

struct SolidVisitor {
    /// A map cell that is solid from edge to edge.
    std::function<void(Cell, const SolidCause&)> cell;
    /// An area, or if it is not `closed` a line, in level pixels.
    std::function<void(const Polygon&, bool closed, const SolidCause&)> shape;
    /// If it is given, much of what lies outside this screen area is passed over.
    std::optional<Rect> within;
    /// With it, so are objects.
    const ObjectIndex* index = nullptr;
    /// For a view from afar: only cells so far apart are looked at, and any solid tile counts as a whole cell.
    std::optional<int> stride;
};

/// Hidden layers count too, since collision layers usually are hidden.
void forEachSolid(const Level& level, const SolidVisitor& visitor);

/// Why the level is solid at a point of the screen, if it is.
std::optional<SolidCause> solidAt(const Level& level, Vec2 screen);
/// Whether a layer's cells and shapes are solid for being in it.
bool isSolidLayer(const Layer& layer);
/// Whether the same contents would be solid in both, and in the same way.
bool areAlikeInSolidity(const Layer& a, const Layer& b);
/// The object must exist.
/// Tells which objects are solid, quickest for those of one layer after another.
class SolidObjects {
public:
    explicit SolidObjects(const Level& level) : m_level(level) {}

    bool contains(const ResolvedObject& object, LayerId layer);

private:
    const Level& m_level;
    LayerId m_layer = LayerId::None;
    std::function<bool(const ResolvedObject&)> m_rule;
};
/// Whether a tile is solid wherever its layer does not say.
bool isSolidTile(const TileRef& tile);

/// Whether changing some cells of a layer, and nothing else, may have changed what is solid.
bool maySolidsDiffer(const Level& before, const Level& after, LayerId layer, const CellRect& cells);

/// A 1 in each of the map's cells that has something solid in it.
TileGrid solidCells(const Level& level);

} // namespace rehearsal
