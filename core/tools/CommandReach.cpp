#include "core/tools/CommandReach.h"

#include "core/base/Overloaded.h"

namespace rehearsal {
namespace {

constexpr std::int64_t mostCells = 2'000'000;
/// Changing an object takes about as long as changing so many cells.
constexpr std::int64_t cellsInObject = 16;

std::int64_t sizeInCells(const Command& command)
{
    const auto ownSize = Overloaded{[](const MoveTiles& move) { return move.area.count() * std::ssize(move.layers); },
                                    [](const Paste& paste) {
                                        const Level& level = paste.clip.level;
                                        return paste.clip.area.count() * std::ssize(level.map().layers)
                                               + cellsInObject * std::ssize(level.objects());
                                    },
                                    [](const auto& /*other*/) { return std::int64_t{0}; }};
    return std::visit<std::int64_t>(ownSize, command) + cellsInObject * std::ssize(objectsNamedBy(command));
}

} // namespace

std::span<const ObjectId> objectsNamedBy(const Command& command)
{
    using Ids = std::span<const ObjectId>;
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { Ids(kind.ids); })
                return Ids(kind.ids);
            else if constexpr (requires { Ids(&kind.id, 1); })
                return Ids(&kind.id, 1);
            else
                return Ids();
        },
        command);
}

bool keepUpWithPointer(std::span<const Command> commands)
{
    std::int64_t size = 0;
    for (const Command& command : commands)
        size += sizeInCells(command);
    return size <= mostCells;
}

} // namespace rehearsal
