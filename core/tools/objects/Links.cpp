#include "core/tools/objects/Links.h"

#include "core/edit/commands/Checks.h"
#include "core/level/ObjectGeometry.h"

namespace rehearsal {
namespace {

constexpr std::size_t mostSources = 4000;

} // namespace

ObjectIds linksOf(const Level& level, const Object& object)
{
    ObjectIds links;
    forEachValue(object.properties.list(), [&](const Value& value) {
        if (const auto* id = std::get_if<ObjectId>(&value); id && level.placeOf(*id))
            links.push_back(*id);
    });
    return links;
}

Vec2 anchorOf(const Level& level, ObjectId id)
{
    const ResolvedObject object = level.resolve(id);
    return object.outline->points->empty() ? screenBounds(object, level.grid()).centre()
                                           : screenOutline(object, level.grid())[0];
}

std::vector<Arrow> arrowsNear(const Workbench& bench, const Rect& area, const Pointer& view, bool all)
{
    const Level& level = bench.level();
    const ObjectIds& selection = bench.selection();
    std::map<LayerId, Vec2> shifts;
    ObjectIds sources;
    std::size_t count = 0;
    for (const StyledLayer& styled : styledLayers(level.map())) {
        const Vec2 shift = shifts[styled.layer->id] = styled.shift(level.map(), view.viewCentre);
        // On a small layer, arrows that come from out of sight are found too.
        const Rect near = styled.layer->objects->size() <= mostSources / 4 ? bench.index().boundsOf(styled.layer->id)
                                                                           : area.moved(-shift);
        const std::vector<int> found =
            all && styled.visible ? bench.index().meeting(*styled.layer, near) : std::vector<int>();
        count += found.size();
        for (const int position : std::span(found).first(count > mostSources ? 0 : found.size()))
            sources.push_back((*styled.layer->objects)[position]->id);
    }
    sources.resize(count > mostSources ? 0 : count);
    sources.insert(sources.end(), selection.begin(),
                   selection.size() > mostSources ? selection.begin() : selection.end());
    std::ranges::sort(sources);
    sources.erase(std::ranges::unique(sources).begin(), sources.end());

    const auto endAt = [&](ObjectId id) { return anchorOf(level, id) + shifts.at(level.placeOf(id)->layer); };
    std::vector<Arrow> arrows;
    for (const ObjectId source : sources) {
        for (const ObjectId target : linksOf(level, *level.findObject(source)))
            arrows.push_back(
                {endAt(source), endAt(target),
                 std::ranges::binary_search(selection, source) || std::ranges::binary_search(selection, target)});
    }
    return arrows;
}

Sketch previewLink(const Workbench& bench, const Pointer& pointer)
{
    const Level& level = bench.level();
    Sketch sketch;
    if (bench.selection().size() == 1) {
        const ObjectId source = bench.selection()[0];
        sketch.lines.push_back(
            {{anchorOf(level, source) + shiftOf(bench, level.placeOf(source)->layer, pointer), pointer.position}});
    }
    if (const ObjectIds stack = objectsAt(bench, pointer); !stack.empty()) {
        sketch.band = bench.index()
                          .boundsOf(*level.placeOf(stack[0]))
                          .moved(shiftOf(bench, level.placeOf(stack[0])->layer, pointer));
        sketch.note = nameOf(level, ObjectIds{stack[0]});
    }
    return sketch;
}

Begun beginLink(Workbench& bench, const Pointer& pointer, Button button)
{
    const ObjectIds stack = button == Button::Left ? objectsAt(bench, pointer) : ObjectIds{ObjectId::None};
    if (stack.empty())
        return failure(say("Tools", "There is no object here to link to."));
    bench.finishLink(stack[0]);
    return nullptr;
}

} // namespace rehearsal
