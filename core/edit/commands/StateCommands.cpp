#include "core/behavior/Structure.h"
#include "core/edit/commands/BehaviorEdits.h"
#include "core/sim/brain/Sentences.h"

namespace rehearsal {

// The commands on a behaviour's states and transitions.
namespace {

Message namesOf(const std::vector<std::string>& states)
{
    return states.size() == 1 ? say("Commands", "State %1").arg(states[0])
                              : sayCounted("Commands", "%n State(s)").count(states.size());
}

Message nameOrAny(const std::string& state)
{
    return state.empty() ? say("Commands", "Any State") : Message::literal(state);
}

/// The root is not among those that can be named.
Result<> checkExist(const Behavior& behavior, const std::vector<std::string>& states)
{
    for (const std::string& name : states) {
        if (!parentOf(behavior.root, name))
            return failure(noSuchState(name));
    }
    return {};
}

/// The first of the usual colours that the fewest states have.
Color freshColor(const State& root)
{
    constexpr std::array<Color, 8> usual{{{0xff2ecc40},
                                          {0xffff4136},
                                          {0xff0074d9},
                                          {0xffffdc00},
                                          {0xffb10dc9},
                                          {0xffff851b},
                                          {0xff39cccc},
                                          {0xfff012be}}};
    return std::ranges::min(usual, {}, [&](Color color) {
        int uses = 0;
        forEachState(root, [&](const State& state) { uses += state.color == color ? 1 : 0; });
        return uses;
    });
}

std::string innermostStart(const State& outer)
{
    const auto inner = std::ranges::find(outer.states, initialOf(outer), &State::name);
    return inner == outer.states.end() ? outer.name : innermostStart(*inner);
}

Result<Message> changeTransitionAt(Transaction& transaction, const FileRef& file, const std::string& from, int index,
                                   const std::function<Message(std::vector<Transition>&)>& change)
{
    return changeState(transaction, file, from, [&](State& state) -> Result<Message> {
        if (index < 0 || index >= std::ssize(state.transitions))
            return failure(say("Commands", "%1 has no transition at position %2").arg(nameOrAny(from)).arg(index));
        return change(state.transitions);
    });
}

template <typename T, typename Name>
void addMissing(std::vector<T>& own, const std::vector<T>& offered, const Name& nameOf)
{
    for (const T& each : offered) {
        if (std::ranges::count(own, each.*nameOf, nameOf) == 0)
            own.push_back(each);
    }
}

} // namespace

Result<Message> AddState::perform(Transaction& transaction) const
{
    return changeBehavior(transaction, behavior, [&](Behavior& edited) -> Result<Message> {
        State* outer = findState(edited.root, into);
        if (!outer)
            return failure(noSuchState(into));
        return checkName(name).map([&] {
            outer->states.push_back({.name = name, .color = freshColor(edited.root), .position = at});
            return say("Commands", "Add %1").arg(namesOf({name}));
        });
    });
}

Result<Message> RemoveStates::perform(Transaction& transaction) const
{
    return changeBehavior(transaction, behavior, [&](Behavior& edited) {
        return checkExist(edited, states).map([&] {
            const auto gone = stateNames({.states = takeStates(edited.root, states)});
            dropTransitions(edited.root, [&](const std::string& target) { return gone.contains(target); });
            return say("Commands", "Delete %1").arg(namesOf(states));
        });
    });
}

Result<Message> ChangeState::perform(Transaction& transaction) const
{
    return changeBehavior(transaction, behavior, [&](Behavior& edited) -> Result<Message> {
        if (const Result<> fit = checkExist(edited, {state}).and_then([&] { return checkName(name.value_or(state)); });
            !fit)
            return failure(fit.error());
        Message label;
        if (color) {
            const std::optional<Color> parsed = Color::parse(*color);
            if (!parsed && !color->empty())
                return failure(say("Formats", "\"%1\" is not a colour; write it as #rrggbb").arg(*color));
            findState(edited.root, state)->color = parsed;
            label = say("Commands", "%1: colour").arg(state);
        }
        if (State& outer = *parentOf(edited.root, state); initial && initialOf(outer) != state) {
            outer.initial = state;
            label = say("Commands", "Start in %1").arg(state);
        }
        if (name && name != state) {
            renameState(edited.root, state, *name);
            label = say("Commands", "Rename %1 to %2").arg(namesOf({state})).arg(*name);
        }
        return label;
    });
}

Result<Message> MoveStates::perform(Transaction& transaction) const
{
    if (states.size() != to.size())
        return failure(say("Commands", "each state needs one place"));
    return changeBehavior(transaction, behavior, [&](Behavior& edited) -> Result<Message> {
        for (std::size_t index = 0; index < states.size(); ++index) {
            State* state = findState(edited.root, states[index]);
            if (!state)
                return failure(noSuchState(states[index]));
            state->position = to[index];
        }
        return say("Commands", "Move States");
    });
}

Result<Message> NestStates::perform(Transaction& transaction) const
{
    return changeBehavior(transaction, behavior, [&](Behavior& edited) {
        return checkExist(edited, states).and_then([&]() -> Result<Message> {
            if (!findState(edited.root, into))
                return failure(noSuchState(into));
            std::vector<std::string> moving = states;
            std::erase_if(moving, [&](const std::string& name) { return parentOf(edited.root, name)->name == into; });
            const std::string start = innermostStart(edited.root);
            std::vector<State> taken = takeStates(edited.root, moving);
            State* outer = findState(edited.root, into);
            if (!outer)
                return failure(say("Commands", "a state cannot go inside itself"));
            std::ranges::move(taken, std::back_inserter(outer->states));
            // Characters go on starting where they did.
            for (std::string inner = start; !inner.empty(); inner = parentOf(edited.root, inner)->name) {
                State* around = parentOf(edited.root, inner);
                if (!around)
                    break;
                around->initial = initialOf(*around) == inner ? around->initial : inner;
            }
            return into.empty() ? say("Commands", "Unnest %1").arg(namesOf(states))
                                : say("Commands", "Nest %1 in %2").arg(namesOf(states)).arg(into);
        });
    });
}

Result<Message> PasteStates::perform(Transaction& transaction) const
{
    return changeBehavior(transaction, behavior, [&](Behavior& edited) -> Result<Message> {
        State copies = clip.root;
        std::vector<std::string> names;
        forEachState(copies, [&](State& state) {
            names.push_back(state.name);
            state.origin = 0;
            for (Transition& transition : state.transitions)
                transition.origin = 0;
            state.position = state.position ? std::optional(*state.position + by) : std::nullopt;
        });
        for (const std::string& name : std::span(names).subspan(1)) {
            if (const Result<> named = checkName(name); !named)
                return failure(named.error());
            if (findState(edited.root, name))
                renameState(copies, name, unusedStateName(name, {&edited.root, &copies}));
        }
        auto known = stateNames(copies);
        known.merge(stateNames(edited.root));
        dropTransitions(copies, [&](const std::string& target) { return !known.contains(target); });
        std::ranges::copy(copies.states, std::back_inserter(edited.root.states));
        addMissing(edited.parameters, clip.parameters, &Parameter::name);
        addMissing(edited.variables, clip.variables, &std::pair<std::string, double>::first);
        return say("Commands", "Paste %1").arg(namesOf({names.begin() + 1, names.end()}));
    });
}

Result<Message> SetActions::perform(Transaction& transaction) const
{
    if (state.empty())
        return failure(noSuchState(state));
    return changeState(transaction, behavior, state, [&](State& edited) -> Result<Message> {
        const std::vector<Call> old = std::exchange(edited.actionsAt(moment), actions);
        const auto [gone, come] = std::ranges::mismatch(old, actions);
        if (actions.size() < old.size() && gone != old.end())
            return say("Commands", "%1: no longer %2").arg(state).arg(sentenceOf(*gone, WordKind::Action));
        return come == actions.end() ? Message()
                                     : say("Commands", "%1: %2").arg(state).arg(sentenceOf(*come, WordKind::Action));
    });
}

Result<Message> AddTransition::perform(Transaction& transaction) const
{
    return changeState(transaction, behavior, from, [&](State& state) -> Result<Message> {
        state.transitions.push_back({to, when});
        return say("Commands", "Add Transition from %1 to %2").arg(nameOrAny(from)).arg(to);
    });
}

Result<Message> ChangeTransition::perform(Transaction& transaction) const
{
    return changeTransitionAt(transaction, behavior, from, index, [&](std::vector<Transition>& all) {
        Transition changed = all[index];
        changed.to = to.value_or(changed.to);
        changed.when = when.value_or(changed.when);
        all.erase(all.begin() + index);
        const int place = std::clamp(newIndex.value_or(index), 0, static_cast<int>(all.size()));
        all.insert(all.begin() + place, changed);
        return say("Commands", "%1 to %2: %3")
            .arg(nameOrAny(from))
            .arg(changed.to)
            .arg(place == index ? sentenceOf(changed.when, WordKind::Condition)
                                : say("Commands", "tried as number %1").arg(place + 1));
    });
}

Result<Message> RemoveTransition::perform(Transaction& transaction) const
{
    return changeTransitionAt(transaction, behavior, from, index, [&](std::vector<Transition>& all) {
        Message label = say("Commands", "Delete Transition from %1 to %2").arg(nameOrAny(from)).arg(all[index].to);
        all.erase(all.begin() + index);
        return label;
    });
}

} // namespace rehearsal
