#pragma once

#include "core/tools/Gesture.h"

#include <array>

namespace rehearsal {

enum class Tool : std::uint8_t { Select, Stamp, Bucket, Eraser };

struct ToolInfo {
    Tool tool;
    bool needsTileLayer;
    /// What the buttons and modifiers do.
    Phrase hint;
    BeginGesture* begin;
};

/// In the order of `Tool`.
constexpr std::array<ToolInfo, 4> tools{{
    {Tool::Select, false,
     phrase("Tools", "Click or drag a box to select. Shift: add. Ctrl while moving: snap to the grid."), beginSelect},
    {Tool::Stamp, true, phrase("Tools", "Drag to paint. Right-drag: pick tiles from the level."), beginStamp},
    {Tool::Bucket, true, phrase("Tools", "Click to fill an area. Right-click: pick a tile from the level."), beginFill},
    {Tool::Eraser, true, phrase("Tools", "Drag to erase tiles."), beginErase},
}};

constexpr const ToolInfo& infoOf(Tool tool)
{
    return tools[static_cast<std::size_t>(tool)];
}

} // namespace rehearsal
