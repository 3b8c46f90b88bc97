#pragma once

#include "core/behavior/Behavior.h"

namespace rehearsal {

class Transaction;

// These name a state by its name. The empty name is the whole behaviour, whose transitions are open from any state.
// None of them takes a change that gives the behaviour one more fault than it had.

/// Gives objects a new behaviour with no states. Saving writes it beside the level.
struct NewBehavior {
    ObjectIds ids;
    /// By default, the first object's.
    std::string name;

    static constexpr std::string_view keyword = "newBehavior";
    void describe(auto& a) { a("ids", ids).maybe("name", name); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Gives objects a copy of the first one's behaviour, which they share with no others.
struct MakeBehaviorUnique {
    ObjectIds ids;
    std::string name;

    static constexpr std::string_view keyword = "makeBehaviorUnique";
    void describe(auto& a) { a("ids", ids).maybe("name", name); }
    Result<Message> perform(Transaction& transaction) const;
};

struct AddState {
    FileRef behavior;
    std::string name;
    std::string into;
    std::optional<Vec2> at;

    static constexpr std::string_view keyword = "addState";
    void describe(auto& a) { a("behavior", behavior)("name", name).maybe("into", into).maybe("at", at); }
    Result<Message> perform(Transaction& transaction) const;
};

/// The states inside them and the transitions to them go too.
struct RemoveStates {
    FileRef behavior;
    std::vector<std::string> states;

    static constexpr std::string_view keyword = "removeStates";
    void describe(auto& a) { a("behavior", behavior)("states", states); }
    Result<Message> perform(Transaction& transaction) const;
};

struct ChangeState {
    FileRef behavior;
    std::string state;
    std::optional<std::string> name;
    /// Empty takes that of the state around it.
    std::optional<std::string> color;
    /// Makes it the one that the state around it starts in.
    bool initial = false;

    static constexpr std::string_view keyword = "changeState";
    void describe(auto& a)
    {
        a("behavior", behavior)("state", state).maybe("name", name).maybe("color", color).maybe("initial", initial);
    }
    Result<Message> perform(Transaction& transaction) const;
};

/// Says where states are drawn.
struct MoveStates {
    FileRef behavior;
    std::vector<std::string> states;
    /// One for each state.
    std::vector<Vec2> to;

    static constexpr std::string_view keyword = "moveStates";
    void describe(auto& a) { a("behavior", behavior)("states", states)("to", to); }
    Result<Message> perform(Transaction& transaction) const;
};

struct NestStates {
    FileRef behavior;
    std::vector<std::string> states;
    std::string into;

    static constexpr std::string_view keyword = "nestStates";
    void describe(auto& a) { a("behavior", behavior)("states", states).maybe("into", into); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Names that are taken get a number, and transitions among the copies follow. Those to states that the behaviour
/// lacks are left out. The clip's parameters and variables are declared, unless they are already.
struct PasteStates {
    FileRef behavior;
    Behavior clip;
    Vec2 by;

    static constexpr std::string_view keyword = "pasteStates";
    void describe(auto& a) { a("behavior", behavior).spread(clip).maybe("dx", by.x).maybe("dy", by.y); }
    Result<Message> perform(Transaction& transaction) const;
};

struct SetActions {
    FileRef behavior;
    std::string state;
    Moment moment = Moment::Tick;
    std::vector<Call> actions;

    static constexpr std::string_view keyword = "setActions";
    void describe(auto& a)
    {
        a("behavior", behavior)("state", state).choice("moment", moment, momentNames)("actions", actions);
    }
    Result<Message> perform(Transaction& transaction) const;
};

/// It is tried after the state's others.
struct AddTransition {
    FileRef behavior;
    std::string from;
    std::string to;
    Call when;

    static constexpr std::string_view keyword = "addTransition";
    void describe(auto& a) { a("behavior", behavior).maybe("from", from)("to", to)("when", when); }
    Result<Message> perform(Transaction& transaction) const;
};

struct ChangeTransition {
    FileRef behavior;
    std::string from;
    /// Positions count from 0.
    int index = 0;
    std::optional<std::string> to;
    std::optional<Call> when;
    std::optional<int> newIndex;

    static constexpr std::string_view keyword = "changeTransition";
    void describe(auto& a)
    {
        a("behavior", behavior).maybe("from", from)("index", index);
        a.maybe("to", to).maybe("when", when).maybe("newIndex", newIndex);
    }
    Result<Message> perform(Transaction& transaction) const;
};

struct RemoveTransition {
    FileRef behavior;
    std::string from;
    int index = 0;

    static constexpr std::string_view keyword = "removeTransition";
    void describe(auto& a) { a("behavior", behavior).maybe("from", from)("index", index); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Declares a parameter, or changes its type and default.
struct SetParameter {
    FileRef behavior;
    Parameter parameter;

    static constexpr std::string_view keyword = "setParameter";
    void describe(auto& a) { a("behavior", behavior).spread(parameter); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Declares a variable, or changes its first value.
struct SetVariable {
    FileRef behavior;
    std::string name;
    double value = 0;

    static constexpr std::string_view keyword = "setVariable";
    void describe(auto& a) { a("behavior", behavior)("name", name).maybe("value", value); }
    Result<Message> perform(Transaction& transaction) const;
};

struct RemoveDeclaration {
    enum class Kind : std::uint8_t { Parameter, Variable };
    static constexpr std::array<std::string_view, 2> kindNames{"parameter", "variable"};

    FileRef behavior;
    Kind kind = Kind::Parameter;
    std::string name;

    static constexpr std::string_view keyword = "removeDeclaration";
    void describe(auto& a) { a("behavior", behavior).choice("kind", kind, kindNames)("name", name); }
    Result<Message> perform(Transaction& transaction) const;
};

} // namespace rehearsal
