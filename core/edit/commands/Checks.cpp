#include "core/edit/commands/Checks.h"

namespace rehearsal {

namespace {

int depthOf(const std::vector<Layer>& layers)
{
    int deepest = 0;
    for (const Layer& layer : layers)
        deepest = std::max(deepest, layer.kind == LayerKind::Group ? 1 + depthOf(layer.children) : 0);
    return deepest;
}

void collectOutermost(const std::vector<Layer>& layers, const LayerIds& wanted, LayerIds& found)
{
    for (const Layer& layer : layers) {
        if (std::ranges::count(wanted, layer.id) > 0)
            found.push_back(layer.id);
        else
            collectOutermost(layer.children, wanted, found);
    }
}

} // namespace

Result<LayerIds> existing(const Level& level, const LayerIds& ids)
{
    for (const LayerId id : ids) {
        if (const Result<const Layer*> layer = existing(level, id, std::nullopt); !layer)
            return failure(layer.error());
    }
    LayerIds found;
    collectOutermost(level.map().layers, ids, found);
    return found;
}

Result<const Tileset*> existing(const Level& level, TilesetId id)
{
    const TilesetEntry* entry = level.findTileset(id);
    if (!entry)
        return failure(say("Commands", "the level has no such tileset"));
    if (!level.tilesetOf(*entry))
        return failure(say("Commands", "the tileset \"%1\" is missing").arg(fileNameOf(entry->source.target())));
    return level.tilesetOf(*entry);
}

Result<ObjectIds> existing(const Level& level, ObjectIds ids)
{
    if (!std::ranges::is_sorted(ids))
        std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    for (const ObjectId id : ids) {
        if (!level.placeOf(id))
            return failure(say("Commands", "there is no object with the id %1").arg(number(id)));
    }
    return ids;
}

Result<const Layer*> existing(const Level& level, LayerId id, std::optional<LayerKind> kind)
{
    const Layer* layer = level.findLayer(id);
    if (!layer)
        return failure(say("Commands", "there is no layer with the id %1").arg(number(id)));
    if (!kind || layer->kind == kind)
        return layer;
    Message cause = kind == LayerKind::Tiles ? say("Commands", "\"%1\" is not a tile layer")
                                             : say("Commands", "\"%1\" is not an object layer");
    return failure(std::move(cause).arg(layer->name));
}

Result<> checkText(const Value& value)
{
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' ' && !isSpace(c); };
    if (std::ranges::any_of(formatValue(value), isControl))
        return failure(say("Commands", "text cannot contain control characters"));
    return {};
}

Result<> checkText(const Property& property)
{
    Result<> checked = checkText(property.name).and_then([&] { return checkText(property.value); });
    for (auto member = property.members.begin(); checked && member != property.members.end(); ++member)
        checked = checkText(*member);
    return checked;
}

Result<> checkText(const Object& object)
{
    Result<> checked;
    for (const std::string& text : {object.name, object.type, object.className, object.text->text})
        checked = checked.and_then([&] { return checkText(text); });
    for (const Property& property : object.properties)
        checked = checked.and_then([&] { return checkText(property); });
    return checked;
}

Result<> checkLayerLimits(const Level& level)
{
    std::int64_t cells = 0;
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        cells += level.map().isInfinite() ? 0 : CellRect{0, 0, layer.width, layer.height}.area();
    });
    if (cells > limits::cells)
        return failure(tooManyCells());
    if (depthOf(level.map().layers) > limits::nesting)
        return failure(nestedTooDeep());
    return {};
}

Message noSuchTile(Gid gid)
{
    return say("Scripts", "no tileset of the level has the gid %1").arg(withoutFlags(gid));
}

Message tooManyCells()
{
    return say("Commands", "that would be more cells than the limit of 268 million");
}

} // namespace rehearsal
