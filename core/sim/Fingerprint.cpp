#include "core/behavior/Structure.h"
#include "core/formats/BehaviorFile.h"
#include "core/level/LayerStyle.h"
#include "core/sim/Stage.h"

#include <bit>

namespace rehearsal {
namespace {

class Digest {
public:
    std::uint64_t value() const { return m_value; }

    void add(std::string_view bytes) { m_value = std::rotl(m_value, 7) * 0x9e3779b97f4a7c15 + hashOf(bytes); }
    void add(Vec2 point) { add(formatNumber(point.x) + ' ' + formatNumber(point.y)); }

    void add(const TileGrid& grid)
    {
        for (const CellRect& chunk : grid.chunks()) {
            if (const std::vector<Gid> gids = grid.read(chunk); !grid.isEmpty(chunk)) {
                add(chunk.origin().corner());
                add({reinterpret_cast<const char*>(gids.data()), std::span(gids).size_bytes()});
            }
        }
    }

    void add(const ResolvedObject& object, const Object& own)
    {
        add(std::to_string(number(own.id)).append(object.className));
        add(own.position());
        add(object.size);
        add(formatNumber(object.rotation));
        for (const Vec2 point : *object.outline->points)
            add(point);
        // A file is named by where it happens to be.
        for (const Property* property : object.properties())
            add(property->name + '=' + (property->type == ValueType::File ? "" : formatValue(property->value)));
    }

private:
    std::uint64_t m_value = 0;
};

} // namespace

std::string Stage::fingerprint() const
{
    Digest digest;
    for (const StyledLayer& styled : styledLayers(level.map())) {
        digest.add(styled.offset);
        digest.add(styled.layer->cells);
        for (const Cow<Object>& object : *styled.layer->objects)
            digest.add(level.resolve(*object), *object);
    }
    // Tiles and layers can become solid with no change to a cell. Walls come in no fixed order.
    std::uint64_t solid = 0;
    walls.forEachWall([&](const Rect& wall) { solid += hashOf({reinterpret_cast<const char*>(&wall), sizeof wall}); });
    digest.add(std::to_string(solid));
    for (const Machine& machine : machines) {
        Behavior plain{.parameters = machine.source.parameters,
                       .variables = machine.source.variables,
                       .root = withoutLayout(machine.source.root)};
        std::erase_if(plain.parameters, [](const Parameter& each) { return each.type == ValueType::File; });
        digest.add(writeBehavior(plain));
    }
    return std::to_string(digest.value());
}

} // namespace rehearsal
