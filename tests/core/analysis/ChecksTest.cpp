#include "core/analysis/Checks.h"

#include "tests/core/sim/Run.h"

namespace rehearsal::test {

class ChecksTest : public QObject {
    Q_OBJECT

    static std::string told(const Problems& problems)
    {
        std::string lines;
        for (const Problem& problem : problems)
            lines += std::to_string(number(problem.object)) + ' '
                     + Error{problem.error.cause, fileNameOf(problem.error.file), problem.error.line}.text() + '\n';
        return lines;
    }

private Q_SLOTS:
    void eachProblemIsToldOnceAndItsFixMendsIt()
    {
        struct Case {
            std::string objects;
            std::string problem;
            bool fixes = false;
        };
        const std::string player = thing(9, {0, 0}, "Player Mover");
        const std::vector<Case> cases{
            {player + thing(1, {0, 2}, "Goal") + thing(2, {1, 1}, "Brain.behavior=game.json"), ""},
            {R"(<object id="1" template="gone.tx"/><object id="2" template="gone.tx"/>)",
             "1 gone.tx: the file does not exist"},
            {thing(1, {0, 0}, "Brain.behavior=gone.json"), "1 gone.json: the file does not exist"},
            {thing(1, {0, 0}, "target=#7"), "1 target links to object 7, which does not exist", true},
            {thing(1, {0, 0}, "Mover Route.path=#7"), "1 Route.path links to object 7, which does not exist", true},
            {thing(5, {0, 0}, "") + thing(5, {1, 0}, ""), "1 another object has the same id, 5", true},
            {thing(1, {3, 1}, "Mover"), "1 it starts inside a wall", true},
            {thing(1, {0, 0}, "Mover Route.path=#2") + line(2, {{0, 0}, {1, 1}, {5, 1}}),
             "2 the route of object 1 goes through a wall after its point 2"},
            {thing(1, {1, 1}, "Door.needs=gold"), "1 it needs \"gold\", and the level has no such key"},
            {thing(1, {1, 1}, "Door.signal=go"), "1 it waits for the signal \"go\", which nothing sends"},
            {player + thing(1, {5, 1}, "Goal"), "1 it is unreachable: walls leave the player no way to object 1"},
            {player + thing(1, {5, 1}, "Trigger.signal=win"),
             "1 it is unreachable: walls leave the player no way to object 1"},
            {player + thing(1, {5, 1}, "Pickup"), "1 it is unreachable: walls leave the player no way to object 1"},
            {thing(1, {0, 0}, "Brain.behavior=bad.json"),
             "1 bad.json:1: in the state \"A\": \"fly\" is not a known action"},
            {thing(1, {0, 0}, "Player"), "1 Player needs a Mover", true},
            {thing(1, {0, 0}, "Brain.behavior=walk.json"),
             "1 walk.json:1: in the state \"A\": \"wander\" needs the component Mover", true},
            {thing(1, {0, 0}, "Mover.sped=2"), "1 Mover.sped is not a field of Mover"}};
        const Sandbox box;
        for (const auto& [name, action] :
             {std::pair("game.json", "game.x"), {"bad.json", "fly"}, {"walk.json", "wander"}})
            box.write(name,
                      std::string(R"({"format":"rehearsal.behavior","version":1,"states":[{"name":"A","tick":[{"do":")")
                          + action + "\"}]}]}");
        for (const auto& [objects, problem, fixes] : cases) {
            Opened map(box.write("m.tmx", tmx(layerOf("Walls", std::vector<std::string>(3, "...#..")) + "<objectgroup>"
                                                  + objects + "</objectgroup>",
                                              R"(width="6" height="3")")));
            const Problems found = checkLevel(map.level(), map.store);
            QCOMPARE(told(found), problem.empty() ? "" : problem + '\n');
            QCOMPARE(!found.empty() && !found[0].fix.empty(), fixes);
            for (const Command& command : fixes ? found[0].fix : std::vector<Command>())
                VERIFY_OK(map.editor.run(command));
            QCOMPARE(checkLevel(map.level(), map.store).empty(), fixes || problem.empty());
        }
    }

    void theSamplesAreSound()
    {
        for (const char* name : {"/meadow.tmx", "/vault.tmx", "/hills.tmx"}) {
            const Opened map(samples + name);
            QCOMPARE(told(checkLevel(map.level(), map.store)), "");
        }
    }

    void plainMapsHaveOnlyBrokenReferences()
    {
        REQUIRE_PRESENT(!listPublicMaps().empty(), "the public maps");
        int sound = 0;
        for (const PublicMap& each : listPublicMaps()) {
            const Opened map(publicMaps + '/' + each.path);
            const Problems problems = checkLevel(map.level(), map.store);
            sound += problems.empty() ? 1 : 0;
            for (const Problem& problem : problems) {
                const std::string text = each.path + ": " + problem.error.text();
                const bool isMissing = !problem.missing.empty()
                                       && (!map.files.exists(problem.missing)
                                           || map.level().assets().unreadable.contains(problem.missing));
                QVERIFY2(isMissing || text.find("links to") != std::string::npos
                             || text.find("the same id") != std::string::npos,
                         text.c_str());
            }
        }
        qInfo("%d of %zu maps have no problem", sound, listPublicMaps().size());
        QVERIFY(sound > 0);
    }
};

namespace {
const int checksTest = registered<ChecksTest>();
}

} // namespace rehearsal::test

#include "ChecksTest.moc"
