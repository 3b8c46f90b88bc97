#include "core/tools/graph/GraphBench.h"

#include "core/behavior/Structure.h"
#include "core/formats/BehaviorFile.h"
#include "core/sim/brain/Machine.h"
#include "core/tools/graph/GraphGestures.h"

namespace rehearsal {

void GraphBench::show(ObjectId character)
{
    m_character = character;
    refresh();
}

void GraphBench::read()
{
    const Level& level = m_bench.level();
    const FileRef file = level.placeOf(m_character) ? behaviorOf(level.resolve(m_character)) : FileRef();
    if (std::exchange(m_file, file).target() != file.target())
        m_choice = {};
    Result<Behavior> now =
        file.empty() ? Behavior() : loadBehavior(file.target(), level.assets(), m_bench.store().files());
    m_failure = now ? std::nullopt : std::optional(now.error());
    if (now == m_behavior)
        return;
    // It knows cards by their positions in the old graph.
    m_gesture.reset();
    m_behavior = std::move(now).value_or(Behavior());
    m_plainGraph = graphOf(m_behavior);
}

void GraphBench::findLacks()
{
    const Level& level = m_bench.level();
    m_sharers.clear();
    for (const ObjectPlace& place : m_file.empty() ? std::span<const ObjectPlace>() : level.objects()) {
        if (behaviorOf(level.resolve(place.id)).target() == m_file.target())
            m_sharers.push_back(place.id);
    }
    m_lacks.clear();
    std::map<std::string_view, ObjectIds> without;
    for (const auto& need : draftMachine(m_behavior).needs) {
        const std::string_view component = need.first;
        const auto [entry, isNew] = without.try_emplace(component);
        if (isNew)
            std::ranges::copy_if(m_sharers, std::back_inserter(entry->second),
                                 [&](ObjectId id) { return !hasComponent(level.resolve(id), component); });
        const bool told = std::ranges::any_of(m_lacks, [&](const Lack& lack) {
            return lack.state == need.second.place.state && lack.component == component;
        });
        if (!entry->second.empty() && !told)
            m_lacks.push_back({need.second.place.state, std::string(component), entry->second,
                               say("Graph", "%1 is missing from %2").arg(component).arg(nameOf(level, entry->second))});
    }
}

void GraphBench::refresh()
{
    read();
    findLacks();
    m_graph = m_plainGraph;
    for (const Lack& lack : m_lacks) {
        if (const int card = m_graph.indexOf(lack.state); card >= 0)
            m_graph.cards[card].warnings.push_back(lack.warning);
    }
    choose(m_choice);
}

void GraphBench::choose(GraphChoice choice)
{
    std::erase_if(choice.states, [this](const std::string& name) { return m_graph.indexOf(name) < 0; });
    if (const auto& place = choice.transition) {
        const int card = m_graph.indexOf(place->from);
        if (card < 0 || place->index < 0 || place->index >= std::ssize(m_graph.cards[card].exits))
            choice.transition.reset();
    }
    m_choice = std::move(choice);
    if (onChange)
        onChange();
}

Result<> GraphBench::run(const std::vector<Command>& commands)
{
    return m_bench.run(commands).map([this] { refresh(); });
}

Result<> GraphBench::run(const std::vector<Command>& commands, GraphChoice after)
{
    const GraphChoice before = std::exchange(m_choice, std::move(after));
    Result<> ran = run(commands);
    if (!ran)
        choose(before);
    return ran;
}

Result<> GraphBench::reshape(std::vector<Command> commands)
{
    MoveStates pins{m_file};
    for (const Graph::Card& card : m_graph.cards) {
        pins.states.push_back(card.name);
        pins.to.push_back(card.box.min);
    }
    commands.insert(commands.begin(), std::move(pins));
    return run(commands);
}

void GraphBench::press(const Pointer& pointer)
{
    m_gesture = isEditable() ? beginGraphGesture(*this, pointer) : nullptr;
    move(pointer);
}

void GraphBench::move(const Pointer& pointer)
{
    if (m_gesture)
        m_gesture->update(pointer);
}

void GraphBench::release()
{
    if (const std::unique_ptr<Gesture> gesture = std::exchange(m_gesture, nullptr))
        gesture->finish();
}

void GraphBench::escape()
{
    choose(std::exchange(m_gesture, nullptr) ? m_choice : GraphChoice());
}

} // namespace rehearsal
