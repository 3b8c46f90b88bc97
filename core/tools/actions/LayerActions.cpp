#include "core/tools/actions/LayerActions.h"

#include "core/edit/commands/Checks.h"
#include "core/level/LayerStyle.h"
#include "core/sim/space/SolidRules.h"

namespace rehearsal {
namespace {

bool isWithin(const Level& level, LayerId inner, LayerId outer)
{
    while (inner != LayerId::None && inner != outer)
        inner = level.placeOf(inner).parent;
    return inner == outer;
}

} // namespace

void chooseNeighbourLayer(Workbench& bench, int direction)
{
    // As the list has them from the bottom up, where a group stands above its layers.
    LayerIds layers;
    const std::function<void(const Layer&)> list = [&](const Layer& layer) {
        std::ranges::for_each(layer.children, list);
        layers.push_back(layer.id);
    };
    std::ranges::for_each(bench.level().map().layers, list);
    if (const auto next = std::ranges::find(layers, bench.currentLayer()) - layers.begin() + direction;
        next >= 0 && next < std::ssize(layers))
        bench.chooseLayer(layers[next]);
}

void moveLayers(Workbench& bench, const MoveLayers& command)
{
    bench.perform([&](Transaction& transaction) { return transaction.run(command); });
}

void shiftLayers(Workbench& bench, int direction)
{
    const Level& level = bench.level();
    const LayerIds ids = existing(level, bench.focus().layers).value_or(LayerIds());
    if (ids.empty())
        return;
    const bool up = direction > 0;
    LayerPlace place = level.placeOf(up ? ids.back() : ids.front());
    const std::vector<Layer>& siblings = level.childrenOf(place.parent);
    if (const int next = place.index + direction; next < 0 || next >= std::ssize(siblings)) {
        if (place.parent == LayerId::None)
            return;
        place = level.placeOf(place.parent);
        place.index += up ? 1 : 0;
    } else if (const Layer& passed = siblings[next]; passed.kind == LayerKind::Group) {
        place = {passed.id, up ? 0 : static_cast<int>(passed.children.size())};
    } else {
        place.index = up ? next + 1 : next;
    }
    moveLayers(bench, {ids, place.index, place.parent});
}

void mergeLayerDown(Workbench& bench)
{
    const LayerId upper = bench.currentLayer();
    const LayerPlace place = bench.level().placeOf(upper);
    bench.perform([&](Transaction& transaction) {
        return transaction.run(MergeLayerDown{upper}).map([&] {
            bench.chooseLayer(bench.level().childrenOf(place.parent)[place.index - 1].id);
        });
    });
}

void newLayerFromSelection(Workbench& bench, bool cut)
{
    const LayerId source = bench.currentLayer();
    const bool objects = !bench.selection().empty();
    const ObjectIds ids = bench.selection();
    const CellSet cells = objects ? CellSet() : bench.focus().cells;
    const Clip clip = Clip::of(bench.level(), bench.store(), {source}, cells, ids);
    if (const Result<> unlocked = objects ? checkSelectionUnlocked(bench) : checkUnlocked(bench.level(), source);
        cut && !unlocked) {
        bench.refuse(unlocked.error());
        return;
    }
    const auto work = [&](Transaction& transaction) {
        const auto made = static_cast<LayerId>(bench.level().nextLayerId());
        std::vector<Command> commands{AddLayer{objects ? LayerKind::Objects : LayerKind::Tiles, {}, source}};
        if (objects && !cut)
            commands.emplace_back(DuplicateObjects{ids});
        if (!objects)
            commands.emplace_back(Paste{.clip = clip, .layer = made});
        if (!objects && cut)
            commands.emplace_back(FillArea{source, cells});
        return transaction.runInstead(commands).and_then([&] {
            bench.selectAdded();
            return objects ? transaction.run(MoveToLayer{cut ? ids : bench.selection(), made}).map([&] {
                bench.selectAdded();
            })
                           : Result<>();
        });
    };
    bench.perform(work, cut ? say("Tools", "Cut to a New Layer") : say("Tools", "Copy to a New Layer"));
}

void toggleLayerField(Workbench& bench, const LayerIds& layers, const std::string& name)
{
    std::vector<Command> commands;
    for (const LayerId id : layers) {
        const Layer& first = *bench.level().findLayer(layers[0]);
        commands.emplace_back(SetField{id, name, findField(layerFields(first.kind), name)->get(first) == Value(false)});
    }
    bench.run(commands, layers.size() > 1 ? sayCounted("Tools", "Change %n Layer(s)").count(layers.size()) : Message());
}

void toggleOtherLayers(Workbench& bench, const std::string& name)
{
    const Level& level = bench.level();
    LayerIds others;
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        if (std::ranges::none_of(bench.focus().layers, [&](LayerId id) {
                return isWithin(level, id, layer.id) || isWithin(level, layer.id, id);
            }))
            others.push_back(layer.id);
    });
    // If any of them is shown or unlocked, all are hidden or locked.
    std::ranges::stable_partition(others, [&](LayerId id) {
        return name == "visible" ? level.findLayer(id)->visible : !level.findLayer(id)->locked;
    });
    toggleLayerField(bench, others, name);
}

void toggleLayerSolid(Workbench& bench, LayerId id)
{
    const Layer* layer = bench.level().findLayer(id);
    if (!layer)
        return;
    // Saying "not solid" would also overrule the layer's solid tiles, so the mark is taken away where that will do.
    Layer unmarked = *layer;
    unmarked.properties.remove("solid");
    if (isSolidLayer(unmarked) != isSolidLayer(*layer))
        bench.run(RemoveProperty{id, "solid"});
    else
        bench.run(SetProperty{id, {"solid", ValueType::Bool, !isSolidLayer(*layer)}});
}

} // namespace rehearsal
