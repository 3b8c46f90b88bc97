#include "core/level/LayerStyle.h"

namespace rehearsal {
namespace {

StyledLayer within(const StyledLayer& group, const Layer& layer)
{
    return {.layer = &layer,
            .offset = group.offset + ownOffsetOf(layer),
            .parallax = group.parallax * Vec2{layer.parallaxX, layer.parallaxY},
            .opacity = group.opacity * std::clamp(layer.opacity, 0.0, 1.0),
            .tint = group.tint * layer.tint.value_or(Color()),
            .visible = group.visible && layer.visible,
            .locked = group.locked || layer.locked};
}

template <typename Visit>
void walk(const std::vector<Layer>& layers, const StyledLayer& group, const Visit& visit)
{
    for (const Layer& layer : layers) {
        const StyledLayer styled = within(group, layer);
        visit(styled);
        walk(layer.children, styled, visit);
    }
}

} // namespace

Vec2 ownOffsetOf(const Layer& layer)
{
    // An old image layer has its offset in x and y.
    const bool old = layer.kind == LayerKind::Image && !layer.offsetX;
    return old ? Vec2{layer.x, layer.y + layer.offsetY.value_or(0)}
               : Vec2{layer.offsetX.value_or(0), layer.offsetY.value_or(0)};
}

void shiftLayer(Layer& layer, Vec2 by)
{
    if (by == Vec2())
        return;
    const Vec2 offset = ownOffsetOf(layer);
    layer.offsetX = decimalSum(offset.x, by.x);
    layer.offsetY = decimalSum(offset.y, by.y);
}

Vec2 StyledLayer::shift(const MapSettings& map, std::optional<Vec2> viewCentre) const
{
    if (!viewCentre)
        return offset;
    // As Tiled's manual has it: no layer is displaced while the view is centred on the parallax origin.
    return offset + (Vec2{1, 1} - parallax) * (*viewCentre - Vec2{map.parallaxOriginX, map.parallaxOriginY});
}

std::vector<StyledLayer> styledLayers(const Map& map)
{
    std::vector<StyledLayer> all;
    walk(map.layers, {}, [&](const StyledLayer& styled) {
        if (styled.layer->kind != LayerKind::Group)
            all.push_back(styled);
    });
    return all;
}

std::map<LayerId, Vec2> layerOffsets(const Map& map)
{
    std::map<LayerId, Vec2> offsets;
    for (const StyledLayer& styled : styledLayers(map))
        offsets[styled.layer->id] = styled.offset;
    return offsets;
}

std::optional<StyledLayer> styledLayer(const Map& map, LayerId id)
{
    std::optional<StyledLayer> found;
    walk(map.layers, {}, [&](const StyledLayer& styled) {
        if (styled.layer->id == id)
            found = styled;
    });
    return found;
}

} // namespace rehearsal
