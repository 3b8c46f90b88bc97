#include "app/graph/BehaviorPanel.h"
#include "app/window/menus/Menus.h"
#include "core/tools/graph/GraphActions.h"

namespace rehearsal {
namespace {

/// The selected characters, or else the one whose behaviour is shown.
ObjectIds charactersFor(MenuContext at)
{
    ObjectIds ids = at.bench().selection();
    const GraphBench* graph = at.window().behavior().bench();
    std::erase_if(ids, [&](ObjectId id) { return !isCharacter(at.bench().level().resolve(id)); });
    if (ids.empty() && graph && at.bench().level().placeOf(graph->character()))
        ids.push_back(graph->character());
    return ids;
}

/// The one selected state of the graph that is shown.
std::string chosenState(MenuContext at)
{
    const GraphBench* graph = at.window().behavior().bench();
    return graph && graph->choice().states.size() == 1 ? graph->choice().states[0] : std::string();
}

} // namespace

MenuSpec behaviorMenu(MenuContext at)
{
    const auto graph = [at] { return at.window().behavior().bench(); };
    const auto isShown = [at, graph] {
        return at.isOpen() && graph() && graph()->isEditable() && at.window().behavior().isVisible();
    };
    const auto hasCharacter = [at, graph](const Workbench& bench) {
        return hasObjects(bench)
               || (graph() && at.window().behavior().isVisible() && bench.level().placeOf(graph()->character()));
    };
    const auto giveNew = [at](Workbench& bench) {
        const ObjectIds characters = bench.selection().empty() ? charactersFor(at) : bench.selection();
        if (bench.run(NewBehavior{characters}))
            at.window().showBehavior();
    };
    const auto pauses = [at, graph] {
        return at.isOpen() && graph() && Playback::of(at.document()).pausesAt(graph()->character(), chosenState(at));
    };
    return {phrase("Actions", "&Behaviour"),
            {{at.onLevel({"behavior.edit", phrase("Actions", "&Edit Behaviour"), "diagram-3"},
                         [at](Workbench& /*bench*/) { at.window().showBehavior(); }),
              at.onLevel({"behavior.new", phrase("Actions", "&New Behaviour")}, giveNew, hasCharacter),
              at.onLevel(
                  {"behavior.makeUnique", phrase("Actions", "Make &Unique")},
                  [at](Workbench& bench) { bench.run(MakeBehaviorUnique{charactersFor(at)}); }, hasCharacter)},
             {{.id = "behavior.addState",
               .label = phrase("Actions", "&Add State"),
               .icon = "plus-lg",
               .run = [graph] { addState(*graph()); },
               .enabled = isShown},
              {.id = "behavior.pauseOnEntry",
               .label = phrase("Actions", "&Pause on Entering This State"),
               .icon = "pause-circle-fill",
               .keys = {"F9"},
               .run =
                   [at, graph, pauses] {
                       Playback::of(at.document()).setPausesAt(graph()->character(), chosenState(at), !pauses());
                   },
               .enabled = [at, isShown] { return isShown() && !chosenState(at).empty(); },
               .checked = pauses},
              {.id = "behavior.fit",
               .label = phrase("Actions", "&Fit Graph"),
               .icon = "arrows-fullscreen",
               .run = [at] { at.window().behavior().view().frameGraph(); },
               .enabled = isShown}}}};
}

} // namespace rehearsal
