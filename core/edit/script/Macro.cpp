#include "core/edit/script/Macro.h"

#include "core/base/Overloaded.h"
#include "core/edit/script/ArgumentWriter.h"

namespace rehearsal {
namespace {

std::string lineOf(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json headingFor(const ScriptState& state)
{
    Json heading{{"command", "macro"}, {"version", macroVersion}, {"tilesets", Json::array()}};
    for (const NamedTileset& tileset : state.tilesets)
        heading["tilesets"].push_back({{"name", tileset.name}, {"firstgid", tileset.firstGid}});
    if (state.anchor)
        heading["at"] = {state.anchor->x, state.anchor->y};
    return heading;
}

/// The selection is the first that the steps had, unless the macro itself made it.
void takeSelection(ScriptState& state, const Situation& now)
{
    const auto isSelected = [&](ObjectId id) { return std::ranges::binary_search(*now.objects, id); };
    if (state.given.objects->empty() && std::ranges::none_of(state.objects, isSelected))
        state.given.objects = now.objects;
    if (state.given.cells.empty())
        state.given.cells = now.cells;
    state.given.cursor = now.cursor;
}

} // namespace

std::string writeMacro(std::span<const RecordedStep> steps, const Level& level, const LevelStore& store)
{
    std::string script;
    ScriptState state{.given = {.layer = steps.empty() ? LayerId::None : steps[0].situation.layer}};
    Json heading;
    for (const RecordedStep& step : steps) {
        takeSelection(state, step.situation);
        state.tilesets = step.tilesets;
        for (auto [command, before, after] : step.commands) {
            state.anchor = state.anchor ? state.anchor : anchorOf(command, state.given, level.grid());
            if (const Json now = headingFor(state); std::exchange(heading, now) != now)
                script += lineOf(now);
            // Other objects have another middle.
            std::visit(Overloaded{[](RotateObjects& rotate) { rotate.pivot.reset(); },
                                  [](ScaleObjects& scale) { scale.origin.reset(); }, [](auto& /*other*/) {}},
                       command);
            script += lineOf(ArgumentWriter(level, store, state).spell(std::move(command)));
            state.noteAdded(before, after);
        }
    }
    return script;
}

} // namespace rehearsal
