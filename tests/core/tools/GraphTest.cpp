#include "core/base/Random.h"
#include "core/behavior/Structure.h"
#include "core/formats/BehaviorFile.h"
#include "core/sim/brain/Sentences.h"
#include "core/tools/graph/Details.h"
#include "core/tools/graph/GraphActions.h"
#include "tests/core/sim/Run.h"

namespace rehearsal::test {
namespace {

Behavior randomBehavior(int count, int seed)
{
    Random random(seed, 0);
    const auto any = [&](int limit) { return std::to_string(static_cast<int>(random.between(0, limit))); };
    Behavior behavior;
    for (int index = 0; index < count; ++index) {
        State state{.name = std::to_string(index), .tick = {{"stop"}}};
        for (int exits = std::stoi(any(4)); exits > 0; --exits)
            state.transitions.push_back({any(count), {"done"}});
        if (seed % 3 == 0 && any(4) != "0")
            state.position = Vec2{random.between(-400, 400), random.between(-200, 200)};
        findState(behavior.root, index > 0 && any(5) == "0" ? any(index) : "")->states.push_back(state);
    }
    return behavior;
}

/// What makes a graph hard to read, or nothing.
std::string flawOf(const Graph& graph)
{
    for (const Graph::Card& card : graph.cards) {
        for (int index = 0; const Graph::Card& other : graph.cards) {
            const bool inside = &card > &other && &card < graph.cards.data() + other.end && index > 0;
            if (&card != &other && card.box.overlaps(other.box))
                return card.name + " overlaps " + other.name;
            if (&card != &other && inside != card.box.overlaps(other.frame))
                return card.name + " is on the wrong side of the frame of " + other.name;
            for (const Graph::Exit& exit : card.exits) {
                if (shapeTouches(exit.arrow, false, other.box.grown({-1, -1})))
                    return "an arrow from " + card.name + " crosses " + other.name;
            }
            ++index;
        }
        for (std::size_t index = 0; const Graph::Exit& exit : card.exits) {
            if (!card.exitRow(index++).contains(exit.arrow.at(0))
                || !graph.cards[exit.to].box.contains(exit.arrow.back()))
                return "an arrow from " + card.name + " has a loose end";
        }
    }
    return {};
}

/// Two characters that share a behaviour, which is open.
struct Drafting {
    explicit Drafting(const std::string& behavior) : map(write(behavior)) { graph.show(ObjectId{1}); }

    std::string write(const std::string& behavior) const
    {
        box.write("b.behavior.json", behavior);
        return box.write("m.tmx",
                         tmx("<objectgroup>" + thing(1, {1, 1}, "Mover Sight Route Brain.behavior=b.behavior.json")
                             + thing(2, {2, 1}, "Mover Route Brain.behavior=b.behavior.json") + "</objectgroup>"));
    }

    const Graph::Card& card(const char* name) const { return graph.graph().cards.at(graph.graph().indexOf(name)); }
    Vec2 title(const char* name) const { return card(name).box.min + Vec2{60, 15}; }
    const State& state(const char* name) const { return *findState(graph.behavior().root, name); }

    void drag(Vec2 from, Vec2 to)
    {
        graph.press({from});
        graph.move({to});
        graph.release();
    }

    DetailRow row(const std::string& id)
    {
        const std::vector<DetailRow> rows = detailsOf(graph);
        return rows.at(std::ranges::find(rows, id, &DetailRow::id) - rows.begin());
    }

    Result<> push(const std::string& id, DetailButton::Kind kind, const std::string& key = {})
    {
        const std::vector<DetailButton> buttons = row(id).buttons;
        return buttons.at(std::ranges::find(buttons, kind, &DetailButton::kind) - buttons.begin()).act(key);
    }

    Sandbox box;
    Opened map;
    History history{map.editor};
    Workbench bench{map.editor};
    GraphBench graph{bench};
};

std::string guard()
{
    return readFile(samples + "/rehearsal-stock/guard.behavior.json");
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cardsStandApartAndArrowsGoAroundThem()
    {
        for (const std::string& path : filesIn(samples + "/rehearsal-stock", {behaviorExtension})) {
            const Graph graph = graphOf(readBehavior(readFile(path), path).value());
            QCOMPARE(flawOf(graph), "");
            QVERIFY2(std::ranges::all_of(graph.cards, [](const Graph::Card& card) { return card.warnings.empty(); }),
                     path.c_str());
        }
        for (int seed = 0; seed < 30; ++seed)
            QCOMPARE(flawOf(graphOf(randomBehavior(seed == 1 ? 200 : 1 + seed, seed))), "");
    }

    void aFileWithNoPositionsReadsFromLeftToRight()
    {
        const Drafting desk(guard());
        QVERIFY(desk.title("Patrol").x < desk.title("Suspect").x && desk.title("Suspect").x < desk.title("Chase").x);
        QCOMPARE(desk.card("Chase").exits[1].sentence.text(), "does not see the player for 1 s");
        QCOMPARE(desk.card("Patrol").exits[1].sentence.text(), "hears “noise” or hears “alarm”");
        QCOMPARE(desk.card("Patrol").actions[0].text(), "follow the route (speed 0.5)");
    }

    void gesturesAreOneStepEachAndLeaveOtherCardsWhereTheyWere()
    {
        Drafting desk(guard());
        const Rect search = desk.card("Search").box;
        desk.graph.press({.position = {100, 900}, .again = true});
        desk.drag({desk.card("Caught").box.centre().x, desk.card("Caught").box.max.y}, desk.title("State"));
        QCOMPARE(desk.state("Caught").transitions.at(0).to, "State");
        desk.drag(desk.card("Caught").exits[0].arrow[0], {700, 900});
        QCOMPARE(desk.state("Caught").transitions.at(0).to, "State 2");
        desk.drag(desk.title("State"), desk.title("State 2"));
        QCOMPARE(parentOf(desk.graph.behavior().root, "State")->name, "State 2");
        const Vec2 inner = desk.title("State");
        desk.drag(desk.title("State 2"), desk.title("State 2") + Vec2{0, 100});
        QVERIFY(desk.title("State") == (inner + Vec2{0, 100}));
        desk.drag(desk.title("State"), {0, 1500});
        QCOMPARE(parentOf(desk.graph.behavior().root, "State")->name, "");

        desk.graph.press({desk.title("Search")});
        desk.graph.move({{0, 2000}});
        desk.graph.escape();
        desk.graph.release();
        QVERIFY(desk.card("Search").box == search && desk.history.done() == 6);
        QCOMPARE(desk.card("State").warnings.at(0).text(), "nothing leads to this state");
    }

    void copiesKeepTheirArrowsAndBringWhatTheyUse()
    {
        Drafting from(guard());
        from.graph.choose({{"Check", "Search"}});
        const std::string text = copyStates(from.graph);
        pasteStates(from.graph, text);
        QVERIFY(from.graph.choice().states == (std::vector<std::string>{"Check 2", "Search 2"}));
        QVERIFY(from.state("Check 2").transitions[0].to == "Chase"
                && from.state("Check 2").transitions[1].to == "Search 2");

        Drafting to(emptyBehaviorText());
        pasteStates(to.graph, "not a behaviour");
        pasteStates(to.graph, text);
        QVERIFY(to.state("Search").transitions.empty() && to.state("Check").transitions.size() == 1
                && to.history.done() == 1);
        QVERIFY(to.graph.behavior().parameters.size() == 1 && to.graph.behavior().parameters[0].name == "searchTime");
    }

    void everyOfferCanBePicked()
    {
        Drafting desk(guard());
        desk.graph.choose({{"Caught"}});
        for (const Offer& offer : wordOffers(desk.graph, WordKind::Action)) {
            VERIFY_OK(desk.push("exit", DetailButton::Kind::Add, offer.key));
            QCOMPARE(sentenceOf(desk.state("Caught").exit.back(), WordKind::Action).text(), offer.label.text());
        }
        desk.graph.choose({.transition = TransitionPlace{"Patrol", 0}});
        for (const Offer& offer : wordOffers(desk.graph, WordKind::Condition)) {
            VERIFY_OK(desk.row("when").set(offer.key));
            QCOMPARE(desk.card("Patrol").exits[0].sentence.text(), offer.label.text());
        }
    }

    void conditionsAreCombinedOrderedAndGivenValues()
    {
        Drafting desk(guard());
        desk.graph.choose({.transition = TransitionPlace{"Patrol", 0}});
        VERIFY_OK(desk.push("when", DetailButton::Kind::And, "!near"));
        QVERIFY(!desk.row("when.1.within").set("far") && !desk.row("when.1.target").set(""));
        VERIFY_OK(desk.row("when.1.within").set(" 3 "));
        VERIFY_OK(desk.row("when.1.within").set("$gap"));
        QVERIFY(desk.graph.behavior().parameters.back() == (Parameter{"gap", ValueType::Float, 3.0}));
        VERIFY_OK(desk.push("transition", DetailButton::Kind::Later));
        QCOMPARE(desk.card("Patrol").exits[1].sentence.text(),
                 "sees the player and is over $gap tiles from the player");
        VERIFY_OK(desk.push("when.0", DetailButton::Kind::Remove));
        QCOMPARE(desk.state("Patrol").transitions[1].when.name, "not");
    }

    void aMissingComponentIsFlaggedAndAddedWithOneClick()
    {
        Drafting desk(guard());
        QCOMPARE(desk.graph.sharers().size(), 2U);
        VERIFY_CONTAINS(desk.card("Patrol").warnings.at(0).text(), "Sight is missing from");
        desk.graph.choose({{"Patrol"}});
        VERIFY_OK(desk.push("warning", DetailButton::Kind::Add));
        QVERIFY(desk.graph.lacks().empty() && hasComponent(desk.map.object(2), "Sight"));
    }

    void aBrokenBehaviourCanBeOpenedAndMended()
    {
        Drafting desk(replaced(replaced(guard(), R"("to": "Caught")", R"("to": "Gone")"), R"("name": "Search")",
                               R"("name": "Check")"));
        VERIFY_CONTAINS(desk.card("Chase").warnings.at(0).text(), "\"Gone\" does not exist");
        desk.graph.choose({{"Check"}});
        VERIFY_CONTAINS(desk.graph.run({RemoveStates{desk.graph.file(), {"Check"}}}).error().text(), "rename one");
        VERIFY_OK(desk.row("name").set("Search"));
        desk.graph.choose({.transition = TransitionPlace{"Chase", 0}});
        VERIFY_OK(desk.row("to").set("Caught"));
        QVERIFY(draftMachine(desk.graph.behavior()).faults.empty());
    }

    void aSlipWhileDeselectingMovesNothing()
    {
        Drafting desk(guard());
        desk.graph.choose({{"Patrol", "Search"}});
        desk.graph.press({.position = desk.title("Search"), .control = true});
        desk.graph.move({desk.title("Search") + Vec2{6, 0}});
        desk.graph.release();
        QVERIFY(desk.history.done() == 0 && desk.graph.choice().has("Patrol") && !desk.graph.choice().has("Search"));
    }
};

namespace {
const int graphTest = registered<GraphTest>();
}

} // namespace rehearsal::test

#include "GraphTest.moc"
