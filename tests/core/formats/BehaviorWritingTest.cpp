#include "core/base/Random.h"
#include "core/behavior/Structure.h"
#include "core/formats/BehaviorFile.h"
#include "tests/support/Fixtures.h"

namespace rehearsal::test {
namespace {

const std::string odd = "\xEF\xBB\xBF"
                        + replaced(R"({
  "version": 1.0, "format": "rehearsal.behavior",
  "note": "ours",
  "states": [
    {
      "name": "A",
      "todo": [1, 2],
      "tick": [{ "do": "wander", "radius": 6.50 }, { "do": "game.emit", "data": [1, 2], "with": { "a": null } }],
      "transitions": [
        { "to": "B", "why": "é", "when": { "if": "not", "of": [{ "if": "done" }] } },
        { "to": "A", "when": { "if": "after", "seconds": 1e0 } }
      ]
    },
    { "name": "B", "color": "#F00" }
  ]
}
)",
                                   "\n", "\r\n");

std::string rewritten(const std::string& text, const std::function<void(Behavior&)>& change)
{
    const Behavior old = readBehavior(text, "b.behavior.json").value();
    Behavior now = old;
    change(now);
    return rewriteBehavior(text, old, now).value();
}

void changeAnything(Behavior& behavior, Random& random)
{
    const auto below = [&](std::size_t limit) {
        return static_cast<std::size_t>(random.between(0, 1) * static_cast<double>(limit));
    };
    std::vector<State*> states;
    forEachState(behavior.root, [&](State& state) { states.push_back(&state); });
    State& state = *states[below(states.size())];
    const std::string other = states[below(states.size())]->name;
    const std::string fresh = unusedStateName("é \"/", {&behavior.root});
    const Call leaf{"near", {{"target", std::string("player")}, {.name = "within", .parameter = "p"}}};
    const std::vector<std::function<void()>> changes{
        [&] { state.states.push_back({.name = fresh, .color = Color{0xff102030}, .tick = {leaf}}); },
        [&] { state.position = below(3) == 0 ? std::nullopt : std::optional(Vec2{-10, 2.5}); },
        [&] { state.transitions.push_back({other, leaf}); },
        [&] { std::ranges::reverse(state.transitions); },
        [&] { state.transitions.resize(state.transitions.size() / 2); },
        [&] { state.initial = other; },
        [&] { std::ranges::reverse(state.tick); },
        [&] { behavior.parameters.push_back({std::to_string(behavior.parameters.size()), ValueType::Bool, true}); },
        [&] { behavior.variables.assign(below(2), {"v", 0.5}); },
        [&] {
            for (Transition& each : state.transitions)
                each.when =
                    below(2) == 0 ? leaf : Call{below(2) == 0 ? "not" : "or", {}, std::vector(1 + below(2), each.when)};
        },
        [&] {
            const std::string into = state.name;
            for (State& moved : findState(*findState(behavior.root, other), into) ? std::vector<State>()
                                                                                  : takeStates(behavior.root, {other}))
                findState(behavior.root, into)->states.push_back(std::move(moved));
        },
    };
    changes[below(changes.size())]();
}

std::vector<std::optional<Vec2>> positionsOf(const Behavior& behavior)
{
    std::vector<std::optional<Vec2>> positions;
    forEachState(behavior.root, [&](const State& state) { positions.push_back(state.position); });
    return positions;
}

} // namespace

class BehaviorWritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyWhatIsEditedChanges()
    {
        QCOMPARE(rewritten(odd, [](Behavior&) {}), odd);
        QCOMPARE(rewritten(odd, [](Behavior& now) { renameState(now.root, "B", "Bé"); }),
                 replaced(odd, R"("B")", R"("Bé")"));
        QCOMPARE(rewritten(odd, [](Behavior& now) { now.root.states[0].transitions[1].when.arguments[0].value = 2.5; }),
                 replaced(odd, "1e0", "2.5"));
    }

    void whatTheFormatLacksMovesWithItsState()
    {
        const std::string nested = rewritten(odd, [](Behavior& now) {
            std::vector<State> taken = takeStates(now.root, {"A"});
            std::ranges::reverse(taken[0].transitions);
            now.root.states[0].states = std::move(taken);
        });
        for (const char* kept :
             {"\r\n          \"todo\": [1, 2],\r\n", R"("why": "é")", "6.50", R"("with": { "a": null })", "#F00"})
            VERIFY_CONTAINS(nested, kept);
        VERIFY_CONTAINS(writeBehavior(readBehavior(odd, "b").value()), R"("data": [1, 2], "with": { "a": null })");
    }

    void newTextIsLaidOutForPeople()
    {
        const Call sees{"sees", {{"target", std::string("player")}}};
        const Behavior behavior{
            .parameters = {{"patience", ValueType::Float, 2.0}},
            .root = {
                .states = {{.name = "Patrol",
                            .position = Vec2{0, 10},
                            .tick = {{"followRoute"}},
                            .transitions = {{"Chase", sees},
                                            {"Chase", {"not", {{.name = "for", .parameter = "patience"}}, {sees}}}}},
                           {.name = "Chase"}}}};
        QCOMPARE(writeBehavior(behavior), R"({
  "format": "rehearsal.behavior",
  "version": 1,
  "parameters": { "patience": { "type": "float", "default": 2 } },
  "states": [
    {
      "name": "Patrol",
      "x": 0,
      "y": 10,
      "tick": [{ "do": "followRoute" }],
      "transitions": [
        { "to": "Chase", "when": { "if": "sees", "target": "player" } },
        {
          "to": "Chase",
          "when": { "if": "not", "for": "$patience", "of": { "if": "sees", "target": "player" } }
        }
      ]
    },
    { "name": "Chase" }
  ]
}
)");
    }

    void anyChangesReadBack()
    {
        const std::string guard = readFile(samples + "/rehearsal-stock/guard.behavior.json");
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed, 0);
            std::string text = std::array{odd, guard, replaced(guard, "\n", ""), emptyBehaviorText()}[seed % 4];
            for (int round = 0; round < 8; ++round) {
                Behavior wanted;
                text = rewritten(text, [&](Behavior& now) {
                    changeAnything(now, random);
                    changeAnything(now, random);
                    wanted = now;
                });
                const Result<Behavior> read = readBehavior(text, wanted.path);
                QVERIFY2(read && runAlike(*read, wanted) && positionsOf(*read) == positionsOf(wanted), text.c_str());
            }
        }
    }
};

namespace {
const int behaviorWritingTest = registered<BehaviorWritingTest>();
}

} // namespace rehearsal::test

#include "BehaviorWritingTest.moc"
