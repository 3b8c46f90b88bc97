#include "app/window/menus/Menus.h"
#include "core/tools/actions/SelectionActions.h"
#include "core/tools/objects/PointEditing.h"

#include <ranges>

namespace rehearsal {
namespace {

bool hasOneObject(const Workbench& bench)
{
    return bench.selection().size() == 1;
}

bool hasLine(const Workbench& bench)
{
    return hasOneObject(bench) && !bench.level().resolve(bench.selection()[0]).outline->points->empty();
}

bool hasInstance(const Workbench& bench)
{
    return std::ranges::any_of(bench.selection() | std::views::take(100),
                               [&](ObjectId id) { return !bench.level().findObject(id)->prefab.empty(); });
}

ActionGroup arranging(MenuContext at)
{
    using enum AlignObjects::Edge;
    const auto align = [at](ActionSpec spec, AlignObjects::Edge edge) {
        return at.onCanvas(
            std::move(spec), [edge](Workbench& bench) { bench.run(AlignObjects{bench.selection(), edge}); },
            [](const Workbench& bench) { return bench.selection().size() > 1; });
    };
    const auto distribute = [at](ActionSpec spec, Axis axis) {
        return at.onCanvas(
            std::move(spec), [axis](Workbench& bench) { bench.run(DistributeObjects{bench.selection(), axis}); },
            hasObjects);
    };
    return inSubmenu(
        phrase("Actions", "&Align and Distribute"),
        {align({"object.alignLeft", phrase("Actions", "Align &Left Edges"), "align-start"}, Left),
         align({"object.alignCentre", phrase("Actions", "Align &Centres"), "align-center"}, Centre),
         align({"object.alignRight", phrase("Actions", "Align &Right Edges"), "align-end"}, Right),
         align({"object.alignTop", phrase("Actions", "Align &Tops"), "align-top"}, Top),
         align({"object.alignMiddle", phrase("Actions", "Align &Middles"), "align-middle"}, Middle),
         align({"object.alignBottom", phrase("Actions", "Align &Bottoms"), "align-bottom"}, Bottom),
         distribute({"object.distributeAcross", phrase("Actions", "Distribute &Horizontally"), "distribute-horizontal"},
                    Axis::Horizontal),
         distribute({"object.distributeDown", phrase("Actions", "Distribute &Vertically"), "distribute-vertical"},
                    Axis::Vertical)});
}

} // namespace

MenuSpec objectMenu(MenuContext at)
{
    const auto turning = [at](ActionSpec spec, Reorientation how) {
        return at.onCanvas(
            std::move(spec), [how](Workbench& bench) { reorient(bench, how); },
            [](const Workbench& bench) { return hasObjects(bench) || !bench.brush().stamp.empty(); });
    };
    const auto ordering = [at](ActionSpec spec, OrderObjects::To to) {
        spec.context = KeyContext::Canvas;
        return at.onCanvas(std::move(spec), [to](Workbench& bench) { reorderSelection(bench, to); }, hasObjects);
    };
    return {
        phrase("Actions", "&Object"),
        {{turning({"object.flipHorizontally", phrase("Actions", "Flip &Horizontally"), "symmetry-vertical", {"X"}},
                  Reorientation::FlipHorizontally),
          turning({"object.flipVertically", phrase("Actions", "Flip &Vertically"), "symmetry-horizontal", {"Y"}},
                  Reorientation::FlipVertically),
          turning({"object.turnRight", phrase("Actions", "Rotate &Right"), "arrow-90deg-right", {"Z"}},
                  Reorientation::TurnRight),
          turning({"object.turnLeft", phrase("Actions", "Rotate &Left"), "arrow-90deg-left", {"Shift+Z"}},
                  Reorientation::TurnLeft)},
         {ordering({"object.raise", phrase("Actions", "Ra&ise"), nullptr, {"PgUp"}}, OrderObjects::To::Higher),
          ordering({"object.lower", phrase("Actions", "Lo&wer"), nullptr, {"PgDown"}}, OrderObjects::To::Lower),
          ordering({"object.toTop", phrase("Actions", "Raise to &Top"), "front", {"Home"}}, OrderObjects::To::Top),
          ordering({"object.toBottom", phrase("Actions", "Lower to &Bottom"), nullptr, {"End"}},
                   OrderObjects::To::Bottom)},
         arranging(at),
         inSubmenu(phrase("Actions", "P&oints"),
                   {at.onCanvas({"points.join", phrase("Actions", "&Join Points")}, joinPoints, hasLine),
                    at.onCanvas({"points.split", phrase("Actions", "&Split Sides")}, splitSides, hasLine),
                    at.onCanvas({"points.deleteSide", phrase("Actions", "Delete S&ide")}, deleteSide, hasLine),
                    at.onCanvas({"points.extend", phrase("Actions", "&Extend Line")}, extendLine, hasLine),
                    at.onCanvas({"points.close", phrase("Actions", "&Close or Open Line")}, toggleClosed, hasLine)}),
         {at.onLevel({"prefab.make", phrase("Actions", "&Make Prefab"), "box", {"Ctrl+B"}}, makePrefab, hasOneObject),
          at.onLevel(
              {"prefab.apply", phrase("Actions", "A&pply to Prefab"), "box-arrow-in-up"},
              [](Workbench& bench) { bench.run(ApplyToPrefab{bench.selection()[0]}); },
              [](const Workbench& bench) { return hasOneObject(bench) && hasInstance(bench); }),
          at.onLevel(
              {"prefab.reset", phrase("Actions", "Re&set to Prefab")},
              [](Workbench& bench) { bench.run(ResetToPrefab{bench.selection()}); }, hasInstance),
          at.onLevel(
              {"prefab.detach", phrase("Actions", "Detach &from Prefab")},
              [](Workbench& bench) { bench.run(DetachPrefab{bench.selection()}); }, hasInstance)}}};
}

} // namespace rehearsal
