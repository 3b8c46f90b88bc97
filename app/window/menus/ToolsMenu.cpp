#include "app/window/menus/Menus.h"

namespace rehearsal {
namespace {

ActionGroup storedStamps(MenuContext at)
{
    struct Slot {
        const char* storeId;
        const char* storeKey;
        Phrase storeLabel;
        const char* useId;
        const char* useKey;
        Phrase useLabel;
    };
    static constexpr std::array slots = std::to_array<Slot>({
        {"stamp.store1", "Ctrl+1", phrase("Actions", "Store Stamp 1"), "stamp.use1", "1",
         phrase("Actions", "Use Stamp 1")},
        {"stamp.store2", "Ctrl+2", phrase("Actions", "Store Stamp 2"), "stamp.use2", "2",
         phrase("Actions", "Use Stamp 2")},
        {"stamp.store3", "Ctrl+3", phrase("Actions", "Store Stamp 3"), "stamp.use3", "3",
         phrase("Actions", "Use Stamp 3")},
        {"stamp.store4", "Ctrl+4", phrase("Actions", "Store Stamp 4"), "stamp.use4", "4",
         phrase("Actions", "Use Stamp 4")},
        {"stamp.store5", "Ctrl+5", phrase("Actions", "Store Stamp 5"), "stamp.use5", "5",
         phrase("Actions", "Use Stamp 5")},
        {"stamp.store6", "Ctrl+6", phrase("Actions", "Store Stamp 6"), "stamp.use6", "6",
         phrase("Actions", "Use Stamp 6")},
        {"stamp.store7", "Ctrl+7", phrase("Actions", "Store Stamp 7"), "stamp.use7", "7",
         phrase("Actions", "Use Stamp 7")},
        {"stamp.store8", "Ctrl+8", phrase("Actions", "Store Stamp 8"), "stamp.use8", "8",
         phrase("Actions", "Use Stamp 8")},
        {"stamp.store9", "Ctrl+9", phrase("Actions", "Store Stamp 9"), "stamp.use9", "9",
         phrase("Actions", "Use Stamp 9")},
    });
    ActionGroup uses;
    ActionGroup stores;
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const Slot& slot = slots[index];
        const auto store = [at, index](Workbench& bench) {
            bench.changeBrush([index](Brush& brush) { brush.stored[index] = brush.stamp; });
            Q_EMIT at.document().noticed(MenuText::tr("Stored as stamp %1.").arg(index + 1));
        };
        stores.push_back(at.onLevel({slot.storeId, slot.storeLabel, nullptr, {slot.storeKey}}, store,
                                    [](const Workbench& bench) { return !bench.brush().stamp.empty(); }));
        uses.push_back(at.onLevel(
            {slot.useId, slot.useLabel, nullptr, {slot.useKey}},
            [index](Workbench& bench) { bench.chooseStamp(bench.brush().stored[index]); },
            [index](const Workbench& bench) { return !bench.brush().stored[index].empty(); }));
    }
    uses.insert(uses.end(), stores.begin(), stores.end());
    return inSubmenu(phrase("Actions", "Store&d Stamps"), std::move(uses));
}

} // namespace

MenuSpec toolsMenu(MenuContext at)
{
    const auto tool = [at](Tool which, ActionSpec spec) {
        spec.scope = infoOf(which).scope;
        spec.checked =
            at.whether(&MenuContext::activeBench, [which](const Workbench& bench) { return bench.tool() == which; });
        return at.onCanvas(std::move(spec), [at, which](Workbench& bench) {
            at.window().activeCanvas()->setFocus();
            bench.chooseTool(which);
            if (which == Tool::Terrain && !bench.brush().terrain)
                at.window().panels().show("panel.terrain");
        });
    };
    const auto option = [at](ActionSpec spec, bool Brush::* member) {
        spec.checked =
            at.whether(&MenuContext::activeBench, [member](const Workbench& bench) { return bench.brush().*member; });
        return at.onCanvas(std::move(spec), [member](Workbench& bench) {
            bench.changeBrush([member](Brush& brush) { brush.*member = !(brush.*member); });
        });
    };
    return {phrase("Actions", "&Tools"),
            {{tool(Tool::Stamp, {"tool.stamp", phrase("Actions", "Stamp &Brush"), "brush", {"B"}}),
              tool(Tool::Terrain, {"tool.terrain", phrase("Actions", "&Terrain Brush"), "water", {"T"}}),
              tool(Tool::Bucket, {"tool.bucket", phrase("Actions", "Bucket &Fill"), "paint-bucket", {"F"}}),
              tool(Tool::ShapeFill, {"tool.shape", phrase("Actions", "S&hape Fill"), "square-half", {"P"}}),
              tool(Tool::Eraser, {"tool.eraser", phrase("Actions", "&Eraser"), "eraser", {"E"}}),
              tool(Tool::SelectArea, {"tool.area", phrase("Actions", "Select &Area"), "bounding-box", {"R"}}),
              tool(Tool::Wand, {"tool.wand", phrase("Actions", "Magic &Wand"), "magic", {"W"}}),
              tool(Tool::SameTile, {"tool.sameTile", phrase("Actions", "Select Sa&me Tile"), "ui-checks-grid", {"S"}})},
             {option({"brush.random", phrase("Actions", "Ra&ndom Tiles"), "dice-5", {"D"}}, &Brush::random),
              option({"brush.ellipses", phrase("Actions", "Shape Fill Draws Ellipses"), "circle-half"},
                     &Brush::fillsEllipses)},
             storedStamps(at),
             {tool(Tool::Select, {"tool.select", phrase("Actions", "&Select Objects"), "cursor", {"S", "Q"}}),
              tool(Tool::EditPoints, {"tool.points", phrase("Actions", "Edit P&oints"), "bezier2", {"O"}}),
              tool(Tool::Rectangle, {"tool.rectangle", phrase("Actions", "Draw &Rectangle"), "square", {"R"}}),
              tool(Tool::Point, {"tool.point", phrase("Actions", "Place Po&int"), "geo-alt", {"I"}}),
              tool(Tool::Ellipse, {"tool.ellipse", phrase("Actions", "Draw E&llipse"), "circle", {"C"}}),
              tool(Tool::Capsule, {"tool.capsule", phrase("Actions", "Draw &Capsule"), "capsule", {"Shift+C"}}),
              tool(Tool::Polygon, {"tool.polygon", phrase("Actions", "Draw &Polygon"), "pentagon", {"P"}}),
              tool(Tool::TileObject, {"tool.tile", phrase("Actions", "Place Tile"), "image", {"T"}}),
              tool(Tool::Prefab, {"tool.prefab", phrase("Actions", "Place Prefab"), "box", {"V"}}),
              tool(Tool::Text, {"tool.text", phrase("Actions", "Place Te&xt"), "fonts", {"E"}}),
              tool(Tool::Route, {"tool.route", phrase("Actions", "Draw Ro&ute"), "signpost-split", {"U"}})},
             {tool(Tool::Offset, {"tool.offset", phrase("Actions", "Offset La&yers"), "arrows-move", {"M"}})}}};
}

} // namespace rehearsal
