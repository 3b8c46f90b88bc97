#pragma once

#include "core/tools/Gesture.h"

namespace rehearsal {

class Workbench;

enum class Tool : std::uint8_t {
    Stamp,
    Terrain,
    Bucket,
    ShapeFill,
    Eraser,
    SelectArea,
    Wand,
    SameTile,
    Select,
    EditPoints,
    Rectangle,
    Point,
    Ellipse,
    Capsule,
    Polygon,
    TileObject,
    Prefab,
    Text,
    Route,
    Link,
    Offset,
};

/// The kind of layer that a tool or a key is for.
enum class Scope : std::uint8_t { Any, Tiles, Objects };

using BeginGesture = Begun(Workbench& bench, const Pointer& pointer, Button button);
/// What a press would do.
using PreviewGesture = Sketch(const Workbench& bench, const Pointer& pointer);

BeginGesture beginStamp, beginTerrain, beginBucket, beginShapeFill, beginErase, beginSelectCells, beginSelect,
    beginEditPoints, beginShape, beginPlacing, beginPolygon, beginRoute, beginLink, beginOffset;
PreviewGesture previewStamp, previewTerrain, previewBucket, previewCell, previewSelectCells, previewPlacing,
    previewRoute, previewLink;

struct ToolInfo {
    Tool tool;
    Scope scope;
    BeginGesture* begin;
    PreviewGesture* preview;
    /// What the buttons and modifiers do. %1 is the key that finishes a drawing, and %2 the one that takes a click
    /// back.
    Phrase hint;
};

const ToolInfo& infoOf(Tool tool);

} // namespace rehearsal
