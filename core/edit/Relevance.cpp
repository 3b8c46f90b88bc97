#include "core/edit/Relevance.h"

#include "core/base/Parallel.h"
#include "core/behavior/Structure.h"
#include "core/formats/BehaviorFile.h"
#include "core/level/LayerStyle.h"
#include "core/sim/space/SolidRules.h"

namespace rehearsal {
namespace {

bool anyTakesPart(const Level& level, std::span<const ObjectId> ids, const Stage& stage)
{
    std::atomic<bool> found = false;
    inParallel(ids.size(), 4096, [&](std::size_t first, std::size_t last) {
        SolidObjects solids(level);
        const auto takesPart = [&](ObjectId id) {
            const ObjectPlace* place = level.placeOf(id);
            if (!place || stage.links.contains(id))
                return stage.links.contains(id);
            const ResolvedObject object = level.resolve(id);
            return hasAnyComponent(object) || solids.contains(object, place->layer)
                   || std::ranges::any_of(stage.tags, [&](const auto& tag) { return tag.first == object.className; });
        };
        if (!found && std::ranges::any_of(ids.subspan(first, last - first), takesPart))
            found = true;
    });
    return found;
}

/// Those that changed, came or went.
ObjectIds objectsTouched(const Level& before, const Level& after, const ChangeSet& changes)
{
    ObjectIds ids = changes.objects;
    for (const auto& [layer, first] : changes.objectLists) {
        for (const auto& [level, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
            const std::span objects(*level->findLayer(layer)->objects);
            for (const Cow<Object>& object : objects.subspan(std::min<std::size_t>(first, objects.size()))) {
                if (other->findObject(object->id) != &*object || other->placeOf(object->id)->layer != layer)
                    ids.push_back(object->id);
            }
        }
    }
    return ids;
}

bool objectsMatter(const Level& before, const Level& after, const ChangeSet& changes, const Stage* stage)
{
    if (changes.objects.empty() && changes.objectLists.empty())
        return false;
    // What is spawned is numbered after the level's objects.
    if (!stage || (!stage->prototypes.empty() && before.nextObjectId() != after.nextObjectId()))
        return true;
    // Looking at more would hold up the window, which a new run does not.
    constexpr std::size_t mostExamined = 20'000;
    const ObjectIds ids = objectsTouched(before, after, changes);
    return ids.size() > mostExamined || anyTakesPart(after, ids, *stage)
           || (changes.redefinesObjects() && anyTakesPart(before, ids, *stage));
}

bool behaviorsDiffer(const Level& after, const Stage* stage)
{
    const auto& texts = after.assets().behaviors;
    // A broken behaviour has no machine to compare with.
    return !stage || std::ranges::any_of(stage->notes, &CastingNote::broken)
           || std::ranges::any_of(stage->machines, [&](const Machine& machine) {
                  const std::string& path = machine.source.path;
                  if (!texts.contains(path))
                      return false;
                  const Result<Behavior> now = readBehavior(*texts.at(path), path);
                  return !now || !runAlike(*now, machine.source);
              });
}

} // namespace

bool mayAffectRun(const Level& before, const Level& after, const ChangeSet& changes, const Stage* stage)
{
    const auto partThatCounts = [](const Layer& layer) {
        return std::tuple(layer.name, layer.properties, ownOffsetOf(layer), layer.firstCell());
    };
    return changes.assets || changes.layerTree || changes.behaviorFiles
           || (changes.behaviors && behaviorsDiffer(after, stage))
           || std::ranges::any_of(changes.layerSettings,
                                  [&](LayerId id) {
                                      return partThatCounts(*before.findLayer(id))
                                             != partThatCounts(*after.findLayer(id));
                                  })
           || std::ranges::any_of(
               changes.cells,
               [&](const auto& entry) { return maySolidsDiffer(before, after, entry.first, entry.second); })
           || objectsMatter(before, after, changes, stage);
}

} // namespace rehearsal
