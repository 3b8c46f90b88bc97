#include "core/behavior/Structure.h"
#include "core/formats/BehaviorFile.h"
#include "tests/core/sim/Run.h"

namespace rehearsal::test {

class BrainTest : public QObject {
    Q_OBJECT

    static Run brainOf(const std::string& behavior, const std::string& properties = {})
    {
        return {room(9, 9),
                thing(1, {4, 4}, "Brain.behavior=b.json " + properties)
                    + thing(2, {0, 0}, "Player Mover Weapon.reach=9"),
                behavior};
    }

    /// The tick at which a condition first holds, or -1.
    static int firstTickOf(const std::string& condition, const std::string& properties = {},
                           const std::string& actions = {})
    {
        Run run = brainOf(R"("variables":{"n":0},"states":[{"name":"A","tick":[{"do":"set","variable":"n","add":1})"
                              + actions + R"(],"transitions":[{"to":"B","when":)" + condition + R"(}]},{"name":"B"}])",
                          properties);
        run.wait(0.5).give(2, Kind::Special);
        return run.state(1) == "B" ? 0 : run.reaches(1, "B", 5) ? run.world().tick() : -1;
    }

private Q_SLOTS:
    void nestedStatesRunTheirActionsInOrder()
    {
        const auto mark = [](const char* list, const char* name) {
            return std::string("\"") + list + R"(":[{"do":"signal","name":")" + name + "\"}],";
        };
        Run run = brainOf(
            R"("any":[{"to":"End","when":{"if":"after","seconds":0.05}}],"states":[{)" + mark("enter", "O+")
            + mark("tick", "O") + mark("exit", "O-")
            + R"("name":"Outer","initial":"B","transitions":[{"to":"B","when":{"if":"after","seconds":0.05}}],"states":[{)"
            + mark("enter", "A+") + mark("exit", "A-") + R"("name":"A"},{)" + mark("tick", "B") + mark("exit", "B-")
            + R"("name":"B","transitions":[{"to":"A","when":{"if":"done"}}]}]},{)" + mark("enter", "E+")
            + R"("name":"End"}])");
        std::string log;
        for (int tick = 0; tick < 9; ++tick, run.world().step()) {
            for (const Signal& signal : run.world().snapshot().sent)
                log += signal.name;
            log += '|';
        }
        QCOMPARE(log, "O+|OB|B-A+O|A-O-E+||||||");
    }

    void conditionsCombineAndHold()
    {
        const std::string late = R"({"if":"compare","variable":"n","is":">=","value":100)";
        QCOMPARE(firstTickOf(late + "}"), 101);
        QCOMPARE(firstTickOf(late + R"(,"for":1})"), 161);
        QCOMPARE(firstTickOf(R"({"if":"and","of":[{"if":"after","seconds":2},)" + late + R"(,"for":1}]})"), 161);
        QCOMPARE(firstTickOf(R"({"if":"or","of":[{"if":"after","seconds":1},)" + late + "}]}"), 60);
        QCOMPARE(firstTickOf(R"({"if":"not","for":2,"of":)" + late + "}}"), -1);
        QCOMPARE(firstTickOf(R"({"if":"chance","perSecond":0})"), -1);
        QCOMPARE(firstTickOf(R"({"if":"chance","perSecond":60})"), 0);
        QCOMPARE(firstTickOf(R"({"if":"hurt"})"), 32);
        QCOMPARE(firstTickOf(R"({"if":"compare","variable":"Health","is":"<","value":3})", "Health"), 32);
        QCOMPARE(firstTickOf(R"({"if":"compare","variable":"item.b","value":2})", "Inventory.items=a,b,b"), 0);
        QCOMPARE(firstTickOf(R"({"if":"stuck"})", "Mover.speed=6", R"(,{"do":"walk","direction":"up"})"), 73);
        QCOMPARE(firstTickOf(R"({"if":"not","for":1,"of":{"if":"cooldownReady"}})", "Weapon.cooldown=2",
                             R"(,{"do":"attack"})"),
                 62);
        QCOMPARE(firstTickOf(R"({"if":"game.night","data":[1]})"), -1);
    }

    void eachCharacterHasItsOwnValueForAParameter()
    {
        const Run idle(room(9, 9), thing(1, {1, 1}, "", "wanderer"));
        Run run(room(9, 9),
                thing(1, {1, 1}, "", "wanderer") + thing(2, {7, 7}, "Brain.param.wanderTime=1", "wanderer"));
        QVERIFY(run.reaches(2, "Return Home") && run.world().tick() == 60 && run.state(1) == idle.state(1));
    }

    void aBrainCanDriveThePlayerAndSpawn()
    {
        Run run(
            room(9, 3),
            thing(1, {0, 1},
                  "Player Mover Brain.behavior=b.json Spawner.every=0 Spawner.prefab=" + samples
                      + "/rehearsal-stock/rock.tx")
                + thing(2, {8, 1}, "", "exit"),
            R"("states":[{"name":"Go","enter":[{"do":"spawn"}],"tick":[{"do":"goTo","target":"tag:exit","within":0}]}])");
        QVERIFY(run.present(3) && run.wait(3).outcome() == Outcome::Won);
    }

    void aBrokenBehaviourIsNamedWithFileStateAndCause()
    {
        const std::vector<std::pair<std::string, std::string>> cases{
            {R"("tick":[{"do":"fly"}])", "\"fly\" is not a known action"},
            {R"("transitions":[{"to":"Gone","when":{"if":"done"}}])", "the state \"Gone\" does not exist"},
            {R"("tick":[{"do":"wander","radius":"far"}])", "\"radius\" must have the type float"},
            {R"("tick":[{"do":"wander","radios":1}])", "\"wander\" has no argument \"radios\""},
            {R"("tick":[{"do":"goTo","target":"$goal"}])", "Brain.param.goal links to object 99, which does not exist"},
            {R"("tick":[{"do":"followRoute"}])", "\"followRoute\" needs the component Route"},
            {R"("tick":[{"do":"set","variable":"x","to":1}])", "the variable \"x\" is not declared"},
        };
        for (const auto& [body, cause] : cases) {
            Run run = brainOf(R"("parameters":{"goal":{"type":"object"}},"states":[{"name":"Idle",)" + body + "}]",
                              "Mover Brain.param.goal=#99");
            QCOMPARE(run.note(), "b.json:2: object 1: in the state \"Idle\": " + cause);
            QVERIFY(run.give(2, Kind::Move, {1, 0}).wait(1).at(1) == (Vec2{4.5, 4.5}) && run.at(2).x > 3);
        }
        QCOMPARE(readBehavior(R"({"format":"rehearsal.behavior","version":2})", "new.json").error().text(),
                 "new.json:1: the file has version 2, and this Rehearsal reads up to version 1");
    }

    void behavioursAsPeopleSaveThemReadLikeCleanOnes()
    {
        const std::string clean =
            replaced(readFile(samples + "/rehearsal-stock/guard.behavior.json"), "Patrol", "Pätrouille 巡回");
        const Behavior expected = readBehavior(clean, "b").value();
        QVERIFY(expected.warnings.empty() && expected.root.states[0].name == "Pätrouille 巡回");
        for (const std::string& form :
             {"\xef\xbb\xbf" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, ": ", "\t :")})
            QVERIFY(runAlike(readBehavior(form, "b").value(), expected));
    }
};

const int brainTest = registered<BrainTest>();

} // namespace rehearsal::test

#include "BrainTest.moc"
