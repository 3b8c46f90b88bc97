#include "core/tools/objects/Links.h"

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

} // namespace rehearsal
