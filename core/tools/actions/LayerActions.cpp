#include "core/tools/actions/LayerActions.h"

#include "core/edit/commands/Checks.h"
#include "core/level/LayerStyle.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/Picking.h"

namespace rehearsal {
namespace {

bool isWithin(const Level& level, LayerId inner, LayerId outer)
{
    while (inner != LayerId::None && inner != outer)
        inner = level.placeOf(inner).parent;
    return inner == outer;
}

Result<> putOnNewLayer(Transaction& transaction, LayerId above, ObjectIds ids, bool cut)
{
    const Level& level = transaction.level();
    const auto made = static_cast<LayerId>(level.nextLayerId());
    std::vector<Command> commands{AddLayer{LayerKind::Objects, {}, above}};
    if (!cut)
        commands.emplace_back(DuplicateObjects{ids});
    return transaction.run(commands).and_then([&] {
        // The copies have the highest ids.
        if (!cut)
            std::ranges::transform(level.objects().last(ids.size()), ids.begin(), &ObjectPlace::id);
        return transaction.run(MoveToLayer{ids, made});
    });
}

Result<> putOnNewLayer(Transaction& transaction, LayerId source, const CellSet& cells, bool cut)
{
    const Level& level = transaction.level();
    std::vector<Command> commands{AddLayer{LayerKind::Tiles, {}, source},
                                  Paste{.clip = Clip::of(level, transaction.store(), {source}, cells, {}),
                                        .layer = static_cast<LayerId>(level.nextLayerId())}};
    if (cut)
        commands.emplace_back(FillArea{source, cells});
    return transaction.run(commands);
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
    bench.runThen({command}, {});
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
    bench.runThen({MergeLayerDown{upper}},
                  [&] { bench.chooseLayer(bench.level().childrenOf(place.parent)[place.index - 1].id); });
}

void newLayerFromSelection(Workbench& bench, bool cut)
{
    const LayerId source = bench.currentLayer();
    const bool objects = !bench.selection().empty();
    const ObjectIds ids = bench.selection();
    const CellSet cells = objects ? CellSet() : bench.focus().cells;
    if (const Result<> unlocked = objects ? checkSelectionUnlocked(bench) : checkUnlocked(bench.level(), source);
        cut && !unlocked) {
        bench.refuse(unlocked.error());
        return;
    }
    const auto made = static_cast<LayerId>(bench.level().nextLayerId());
    const auto work = [=](Transaction& transaction) {
        return objects ? putOnNewLayer(transaction, source, ids, cut) : putOnNewLayer(transaction, source, cells, cut);
    };
    const auto select = [&] {
        bench.chooseLayer(made);
        bench.selectAdded();
    };
    bench.perform(work, select, cut ? say("Tools", "Cut to a New Layer") : say("Tools", "Copy to a New Layer"));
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
