#pragma once

#include "core/tools/Workbench.h"
#include "core/tools/graph/Graph.h"

namespace rehearsal {

/// A transition, by the state that has it and its position there.
struct TransitionPlace {
    std::string from;
    int index = 0;

    bool operator==(const TransitionPlace&) const = default;
};

/// What is selected in a graph: states, or one transition.
struct GraphChoice {
    std::vector<std::string> states;
    std::optional<TransitionPlace> transition;

    bool has(const std::string& state) const { return std::ranges::count(states, state) > 0; }
    bool operator==(const GraphChoice&) const = default;
};

/// A component that a state's words need, and that some of the behaviour's characters do not have.
struct Lack {
    std::string state;
    std::string component;
    ObjectIds objects;
    Message warning;
};

/// Where the user is in one character's behaviour. It takes the pointer, and runs commands on the level's workbench.
class GraphBench {
public:
    /// What a gesture leaves the user to fill in.
    enum class Question : std::uint8_t { Name, Condition };

    explicit GraphBench(Workbench& bench) : m_bench(bench) {}

    Workbench& bench() const { return m_bench; }
    void show(ObjectId character);
    /// Takes the behaviour as the level has it now.
    void refresh();

    /// It may no longer be in the level.
    ObjectId character() const { return m_character; }
    /// Empty if the character has no behaviour.
    const FileRef& file() const { return m_file; }
    /// Why the file cannot be read, if it cannot. The behaviour is then empty.
    const std::optional<Error>& failure() const { return m_failure; }
    bool isEditable() const { return !m_file.empty() && !m_failure; }
    const Behavior& behavior() const { return m_behavior; }
    const Graph& graph() const { return m_graph; }
    /// The level's objects that run it.
    const ObjectIds& sharers() const { return m_sharers; }
    const std::vector<Lack>& lacks() const { return m_lacks; }

    const GraphChoice& choice() const { return m_choice; }
    void choose(GraphChoice choice);

    /// Runs commands as one step.
    Result<> run(const std::vector<Command>& commands);
    /// The same for commands that change what the selection is called.
    Result<> run(const std::vector<Command>& commands, GraphChoice after);
    /// The same for commands that add or take cards or arrows: all other cards are kept where they are drawn.
    Result<> reshape(std::vector<Command> commands);

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release();
    /// Cancels the gesture, or else clears the selection.
    void escape();
    Sketch sketch() const { return m_gesture ? m_gesture->sketch() : Sketch(); }

    /// The graph or the selection changed.
    std::function<void()> onChange;
    std::function<void(Question)> onQuestion;

private:
    void read();
    void findLacks();

    Workbench& m_bench;
    ObjectId m_character{};
    FileRef m_file;
    std::optional<Error> m_failure;
    Behavior m_behavior;
    /// Without what depends on the characters.
    Graph m_plainGraph;
    Graph m_graph;
    ObjectIds m_sharers;
    std::vector<Lack> m_lacks;
    GraphChoice m_choice;
    std::unique_ptr<Gesture> m_gesture;
};

} // namespace rehearsal
