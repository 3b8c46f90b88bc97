#include "core/edit/commands/Checks.h"
#include "core/tools/LiveGesture.h"
#include "core/tools/Picking.h"

namespace rehearsal {

Begun beginOffset(Workbench& bench, const Pointer& pointer, Button button)
{
    const Level& level = bench.level();
    std::map<LayerId, Vec2> offsets;
    for (const LayerId id : existing(level, bench.focus().layers).value_or(LayerIds())) {

        if (const Result<> unlocked = checkUnlocked(level, id); !unlocked)
            return failure(unlocked.error());
        offsets[id] = ownOffsetOf(*level.findLayer(id));
    }
    if (button != Button::Left)
        return nullptr;
    return std::make_unique<LiveGesture>(bench, pointer, [&bench, offsets, pointer](const Pointer& now) {
        const Grid grid = bench.level().grid();
        const Vec2 dragged = grid.toLevel(now.position) - grid.toLevel(pointer.position);
        const Vec2 by = grid.toScreen(snapped(bench, dragged, now)) - grid.toScreen({});
        LiveGesture::Change change{{}, pointNote(by)};
        for (const auto& [id, offset] : offsets) {
            change.commands.emplace_back(SetField{id, "offsetx", decimalSum(offset.x, by.x)});
            change.commands.emplace_back(SetField{id, "offsety", decimalSum(offset.y, by.y)});
        }
        return change;
    });
}

} // namespace rehearsal
