#include "core/tools/objects/Placing.h"

#include "core/level/ObjectGeometry.h"

namespace rehearsal {
namespace {

/// Art that says which tile size it was drawn for is enlarged, in whole steps, on a map with larger tiles.
void scaleToGrid(Object& instance, const Level& level)
{
    const ResolvedObject resolved = level.resolve(instance);
    const Property* drawnFor =
        resolved.tile.tileset ? resolved.tile.tileset->properties.find("drawnForTileSize") : nullptr;
    const double tile = drawnFor ? numberIn(drawnFor->value).value_or(0) : 0;
    if (const double scale = tile > 0 ? std::floor(level.map().tileHeight / tile) : 1; scale > 1) {
        instance.width = resolved.size.x * scale;
        instance.height = resolved.size.y * scale;
    }
}

Object centredAt(const Workbench& bench, Object object, LayerId layer, Pointer pointer)
{
    const Grid grid = bench.level().grid();
    const Rect bounds = screenBounds(bench.level().resolve(object), grid);
    const bool tileSized = bounds.size().x > 0 && roundedTo(bounds.size(), grid.tileSize()) == bounds.size();
    pointer.control = pointer.control != (tileSized && bench.brush().snap < Snap::FineGrid);
    pointer.position = pointer.position - (bounds.centre() - grid.toScreen({}));
    object.setPosition(positionOn(bench, layer, pointer));
    return object;
}

Object instanceOf(const Level& level, const std::string& path)
{
    Object instance{.prefab = FileRef::to(path, level.folder())};
    scaleToGrid(instance, level);
    return instance;
}

/// What the current tool places, before it has a position.
Result<Object> objectToPlace(const Workbench& bench)
{
    const Level& level = bench.level();
    const Brush& brush = bench.brush();
    if (bench.tool() == Tool::Point)
        return Object{.shape = Shape::Point};
    if (bench.tool() == Tool::Text)
        return Object{
            .width = 96, .height = 20, .shape = Shape::Text, .text = Cow(TextBlock{.text = "Text", .wrap = true})};
    if (bench.tool() == Tool::Prefab) {
        if (!level.findPrefab(FileRef::spelled(brush.prefab, {})))
            return failure(say("Tools", "Pick a prefab first: click one in Prefabs."));
        return instanceOf(level, brush.prefab);
    }
    if (brush.stamp.empty())
        return failure(say("Tools", "Pick a tile first: click one in Tiles."));
    Object object{.gid = *std::ranges::find_if(brush.stamp.gids, [](Gid gid) { return gid != 0; })};
    const Vec2 size = level.resolve(object).size;
    object.width = size.x;
    object.height = size.y;
    return object;
}

Plan planPlacing(Workbench& bench, LayerId layer, const Object& object, const Pointer& pointer, Message note = {})
{
    return {{.object = object, .shift = shiftOf(bench, layer, pointer), .note = std::move(note)},
            [&bench, layer, object] {
                if (bench.run(PlaceObject{layer, object}) && object.shape == Shape::Text && bench.onOpen)
                    bench.onOpen(bench.selection()[0]);
            }};
}

Plan planShape(Workbench& bench, LayerId layer, const Pointer& start, const Pointer& now)
{
    const Vec2 from =
        positionOn(bench, layer, {.position = start.position, .control = now.control, .viewCentre = start.viewCentre});
    Vec2 span =
        positionOn(bench, layer, {.position = now.position, .control = now.control, .viewCentre = now.viewCentre})
        - from;
    if (!now.hasLeft(start) || span.x == 0 || span.y == 0)
        span = bench.level().grid().levelStep();
    if (const double side = std::max(std::abs(span.x), std::abs(span.y)); now.shift)
        span = {std::copysign(side, span.x), std::copysign(side, span.y)};
    const Rect box = Rect::between(now.alt ? from - span : from, from + span);
    const Vec2 size = roundedTo(box.size() * 100) / 100;
    const Shape shape = bench.tool() == Tool::Ellipse   ? Shape::Ellipse
                        : bench.tool() == Tool::Capsule ? Shape::Capsule
                                                        : Shape::Rectangle;
    return planPlacing(bench, layer,
                       {.x = box.min.x, .y = box.min.y, .width = size.x, .height = size.y, .shape = shape}, now,
                       sizeNote(size));
}

} // namespace

Begun backToSelect(Workbench& bench)
{
    bench.chooseTool(Tool::Select);
    return nullptr;
}

Result<LayerId> layerForNewObject(const Workbench& bench)
{
    const std::optional<StyledLayer> current = styledLayer(bench.level().map(), bench.currentLayer());
    return (current && current->layer->kind == LayerKind::Objects ? checkUsable(bench.level(), *current) : Result<>())
        .map([&] { return bench.usableLayer(LayerKind::Objects); });
}

Sketch previewPrefab(const Workbench& bench, const std::string& path, const Pointer& pointer)
{
    const LayerId layer = bench.usableLayer(LayerKind::Objects);
    return {.object = centredAt(bench, instanceOf(bench.level(), path), layer, pointer),
            .shift = shiftOf(bench, layer, pointer)};
}

void placePrefab(Workbench& bench, const std::string& path, const Pointer& pointer)
{
    bench.finishGesture();
    const Result<std::string> known = bench.loadPrefab(path);
    const LayerId layer = bench.usableLayer(LayerKind::Objects);
    if (known && bench.run(PlaceObject{layer, centredAt(bench, instanceOf(bench.level(), *known), layer, pointer)}))
        bench.chooseTool(Tool::Select);
}

Sketch previewPlacing(const Workbench& bench, const Pointer& pointer)
{
    const Result<LayerId> layer = layerForNewObject(bench);
    const Result<Object> object = objectToPlace(bench);
    if (!layer || !object)
        return {};
    return {.object = centredAt(bench, *object, *layer, pointer), .shift = shiftOf(bench, *layer, pointer)};
}

Begun beginPlacing(Workbench& bench, const Pointer& pointer, Button button)
{
    if (button == Button::Right)
        return backToSelect(bench);
    return objectToPlace(bench).and_then([&](const Object& object) {
        return layerForNewObject(bench).map([&](LayerId layer) -> std::unique_ptr<Gesture> {
            return std::make_unique<PlannedGesture>(
                pointer, [&bench, layer, object](const Pointer& /*start*/, const Pointer& now) {
                    return planPlacing(bench, layer, centredAt(bench, object, layer, now), now);
                });
        });
    });
}

Begun beginShape(Workbench& bench, const Pointer& pointer, Button button)
{
    if (button == Button::Right)
        return backToSelect(bench);
    return layerForNewObject(bench).map([&](LayerId layer) -> std::unique_ptr<Gesture> {
        return std::make_unique<PlannedGesture>(pointer, std::bind_front(planShape, std::ref(bench), layer));
    });
}

} // namespace rehearsal
