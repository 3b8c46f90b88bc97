#include "core/tools/Tool.h"

#include "core/edit/Subject.h"

namespace rehearsal {

const ToolInfo& infoOf(Tool tool)
{
    using enum Scope;
    constexpr Phrase moving = phrase("Tools", "Shift: add. Ctrl: subtract. Drag the selection to move all that is in "
                                              "it; with Alt, only the chosen layers; then Ctrl: copy.");
    constexpr Phrase drawing =
        phrase("Tools", "Drag to draw. Shift: equal sides. Alt: from the centre. Ctrl: snap to the grid.");
    constexpr Phrase placing = phrase("Tools", "Click to place. Ctrl: switch snapping. Right-click: back to Select.");
    static constexpr std::array tools = std::to_array<ToolInfo>({
        {Tool::Stamp, Tiles, beginStamp, previewStamp,
         phrase("Tools", "Drag to paint. Shift: line. Ctrl+Shift: ellipse. Right-drag: pick tiles; with Shift, cut "
                         "them; with Ctrl, go to their layer.")},
        {Tool::Terrain, Tiles, beginTerrain, previewTerrain,
         phrase("Tools",
                "Drag to paint terrain. Ctrl: whole tiles. Shift: line. Alt: symmetry. Right-click: pick a terrain.")},
        {Tool::Bucket, Tiles, beginBucket, previewBucket,
         phrase("Tools", "Click to fill an area. Shift: fill the selection. Right-click: pick tiles.")},
        {Tool::ShapeFill, Tiles, beginShapeFill, previewCell,
         phrase("Tools", "Drag to fill a shape. Shift: equal sides. Alt: from the centre. Ctrl: only its edge. "
                         "Right-click: pick tiles.")},
        {Tool::Eraser, Tiles, beginErase, previewCell,
         phrase("Tools", "Drag to erase. Right-drag: a rectangle. Shift: on all layers.")},
        {Tool::SelectArea, Tiles, beginSelectCells, previewSelectCells, moving},
        {Tool::Wand, Tiles, beginSelectCells, previewSelectCells, moving},
        {Tool::SameTile, Tiles, beginSelectCells, previewSelectCells, moving},
        {Tool::Select, Objects, beginSelect, nullptr,
         phrase("Tools", "Shift: add. Alt+click: the one below. Click again: rotate. While dragging, Ctrl: snap, or "
                         "keep the shape; Shift: from the centre.")},
        {Tool::EditPoints, Objects, beginEditPoints, nullptr,
         phrase("Tools", "Drag points or sides. Double-click a side: add a point. Shift: select more. Ctrl: snap. "
                         "Right-click: more.")},
        {Tool::Rectangle, Objects, beginShape, nullptr, drawing},
        {Tool::Point, Objects, beginPlacing, previewPlacing, placing},
        {Tool::Ellipse, Objects, beginShape, nullptr, drawing},
        {Tool::Capsule, Objects, beginShape, nullptr, drawing},
        {Tool::Polygon, Objects, beginPolygon, nullptr,
         phrase(
             "Tools",
             "Click the points. Click the first to close; %1 or right-click ends a line. %2: one back. Ctrl: snap.")},
        {Tool::TileObject, Objects, beginPlacing, previewPlacing, placing},
        {Tool::Prefab, Objects, beginPlacing, previewPlacing, placing},
        {Tool::Text, Objects, beginPlacing, previewPlacing, placing},
        {Tool::Route, Objects, beginRoute, previewRoute,
         phrase("Tools",
                "Click where it walks. Click the start for a round; %1 or right-click ends a line. %2: one back.")},
        {Tool::Link, Objects, beginLink, previewLink,
         phrase("Tools", "Click the object to link to. Right-click: never mind.")},
        {Tool::Offset, Any, beginOffset, nullptr,
         phrase("Tools", "Drag to offset the chosen layers. Ctrl: by whole tiles.")},
    });
    return *std::ranges::find(tools, tool, &ToolInfo::tool);
}

} // namespace rehearsal
