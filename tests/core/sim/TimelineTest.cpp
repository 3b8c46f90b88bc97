#include "core/sim/play/Forecast.h"
#include "core/sim/play/Pilot.h"
#include "core/tools/graph/Pulse.h"
#include "tests/core/sim/Run.h"

namespace rehearsal::test {
namespace {

const std::string watcher =
    R"("variables":{"alarms":0},"any":[{"to":"Idle","when":{"if":"got","signal":"calm"}}],"states":[
    {"name":"Idle","transitions":[
        {"to":"Alert","when":{"if":"sees","target":"player","for":0.5}},
        {"to":"Alert","when":{"if":"and","of":[{"if":"chance","perSecond":0},{"if":"compare","variable":"alarms","is":">","value":2}]}}]},
    {"name":"Alert","enter":[{"do":"set","variable":"alarms","add":1}]}])";

std::string textOf(const std::vector<Message>& lines)
{
    std::string text;
    for (const Message& line : lines)
        text += line.text() + '\n';
    return text;
}

/// The ticks and states of each lane, and the events.
std::string textOf(const Chronicle& chronicle)
{
    std::string text;
    for (int actor = 0; actor < chronicle.laneCount(); ++actor) {
        for (const Chronicle::Entry& entry : chronicle.lane(actor))
            text += std::to_string(entry.tick) + ':' + std::to_string(entry.state) + ' ';
        text += '\n';
    }
    for (const Event& event : chronicle.events())
        text += std::to_string(event.tick) + '!' + std::to_string(static_cast<int>(event.kind)) + ' ';
    return text;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachTransitionSaysWhyItIsNotFiringAndAskingChangesNothing()
    {
        Run run({"..........", "...#......", ".........."},
                thing(1, {1, 1}, "Sight.range=5 Sight.angle=90 Brain.behavior=b.json")
                    + thing(2, {7, 2}, "Player Mover"),
                watcher);
        const auto reasons = [&] { return textOf(pulseOf(run.wait(0.25).world(), ObjectId{1}).transitions); };
        QCOMPARE(reasons(),
                 "Alert: player is 6.1 tiles away, range 5\nAlert: no luck, at 0 a second; alarms is 0, wanted > 2\n");
        run.put(2, {5, 1});
        VERIFY_CONTAINS(reasons(), "player is behind a wall");
        run.put(2, {1, 0});
        VERIFY_CONTAINS(reasons(), "player is 90° to the side, cone ±45°");
        run.put(2, {2, 1});
        VERIFY_CONTAINS(reasons(), "player is in sight, 1 tiles away, for 0.2 of 0.5 s");

        const std::uint64_t hash = run.world().hash();
        QCOMPARE(run.world().verdicts(run.index(1)).size(), 2U);
        QCOMPARE(run.world().hash(), hash);
        const Pulse pulse = pulseOf(run.wait(1).world(), ObjectId{1});
        QVERIFY(pulse.states == std::vector<std::string>{"Alert"}
                && pulse.lastTransition == (TransitionPlace{"Idle", 0}));
        QCOMPARE(textOf(pulse.transitions) + textOf(pulse.variables), "Idle: does not hear “calm”\nalarms = 1\n");
    }

    void aSignalIsAnInputAndEachChangeOfStateSaysWhy()
    {
        const Run run(room(8, 3),
                      thing(1, {1, 1}, "Sight Brain.behavior=b.json") + thing(2, {4, 1}, "Player Mover")
                          + thing(3, {7, 1}, "Door.signal=open"),
                      watcher);
        Pilot pilot(run.stage());
        pilot.seek(100);
        pilot.signal("calm", ObjectId{1});
        pilot.signal("open", ObjectId{1});
        pilot.seek(200);
        const std::uint64_t hash = pilot.world().hash();
        QCOMPARE(textOf(pilot.timeline().chronicle()), "0:1 31:2 102:1 133:2 \n0:0 \n\n1!1 101!4 ");

        const auto why = [&](std::size_t change) {
            const Chronicle::Entry entry = pilot.timeline().chronicle().lane(0)[change];
            return describeChange(pilot.world(), entry.role, entry.passage, pilot.explain(0, entry.passage)).text();
        };
        VERIFY_CONTAINS(why(1), "went from Idle to Alert at 0.5 s: sees the player for 0.5 s (player is in sight, 3 "
                                "tiles away, for 0.5 of 0.5 s)");
        QCOMPARE(why(2), "object 1 went to Idle at 1.7 s: hears “calm”");
        QCOMPARE(pilot.world().tick(), 102);
        pilot.seek(200);
        Timeline replayed(run.stage(), readRecording(writeRecording(pilot.recording()), "r").value());
        replayed.seek(200);
        QVERIFY(pilot.world().hash() == hash && replayed.world().hash() == hash);
    }

    void afterAnyScrubsAndTakeoversTheLanesAreThoseOfAFreshRun()
    {
        for (const char* sample : {"/vault.tmx", "/hills.tmx"}) {
            const Run run(samples + sample);
            Pilot pilot(run.stage());
            Random random(5, 0);
            for (int round = 0; round < 40; ++round) {
                pilot.seek(std::max(0, pilot.world().tick() + static_cast<int>(random.between(-150, 250))));
                pilot.releaseAll();
                if (round % 3 == 0)
                    pilot.press(static_cast<GameKey>(static_cast<int>(random.between(0, 11))));
                for (int tick = 0; tick < 30; ++tick)
                    pilot.step();
            }
            Timeline fresh(run.stage(), pilot.recording());
            fresh.seek(pilot.world().tick());
            QCOMPARE(fresh.world().hash(), pilot.world().hash());
            fresh.seek(pilot.recording().ticks);
            QCOMPARE(textOf(pilot.timeline().chronicle()), textOf(fresh.chronicle()));
        }
    }

    void aRestlessRunForgetsItsOldestChangesAndNoMore()
    {
        std::string objects;
        for (int id = 1; id <= 100; ++id)
            objects += thing(id, {1, 1}, "Brain.behavior=b.json");
        const Run run(room(4, 4), objects,
                      R"("states":[{"name":"A","transitions":[{"to":"A","when":{"if":"done"}}]}])");
        Timeline timeline(run.stage(), {});
        timeline.seek(12'000);
        const std::span lane = timeline.chronicle().lane(0);
        QVERIFY(lane.size() * 100 <= Chronicle::mostKept + 100 && lane.size() > 2000 && lane.back().tick == 12'000);
    }

    void aTrailIsWhereTheCharacterThenGoes()
    {
        const Run run(samples + "/meadow.tmx");
        Timeline timeline(run.stage(), {});
        timeline.seek(130);
        const ObjectId id = timeline.world().characters().at(3).id;
        const std::vector<Trail> trails =
            forecast({timeline, 100}, {id}, {100, 700}, Trail::Kind::Ahead, [] { return true; });
        const Trail trail = partsBetween(trails, {200, 500}).at(0);
        QVERIFY(trail.points.size() == 301 && trail.colors.front() != trail.colors[110]);
        for (int tick = 200; const Vec2 point : trail.points) {
            timeline.seek(tick++);
            QVERIFY(timeline.world().actor(timeline.world().indexOf(id)).position == point);
        }
    }

    void jumpArcsAreAsHighAsTheJumpAndGoBothWays()
    {
        const Run run(room(21, 8, true),
                      thing(1, {10, 4}, "Player Mover.mode=platformer Mover.jumpHeight=3") + thing(2, {1, 1}, "Mover"));
        const std::vector<Trail> arcs = jumpArcs(run.stage(), {ObjectId{1}, ObjectId{2}}, [] { return true; });
        QCOMPARE(arcs.size(), 2U);
        for (const Trail& arc : arcs)
            QVERIFY(std::abs(boundsOf(arc.points).size().y - 3 * 16) < 1
                    && std::abs(arc.points.back().y - arc.points[0].y) < 0.2);
        QVERIFY(arcs[0].points.back().x < 9 * 16 && arcs[1].points.back().x > 12 * 16);
    }

    void charactersThatNeverMeetDoNotFeelEachOthersEdits()
    {
        const std::string roaming = R"("states":[{"name":"A","tick":[{"do":"wander","radius":6}],
            "transitions":[{"to":"A","when":{"if":"chance","perSecond":1}}]}])";
        const auto pathsWith = [&](const std::string& first, const std::string& last) {
            std::string others;
            for (int id = 5; id < 9; ++id)
                others += thing(id, {id + 3, 2}, "Mover Brain.behavior=b.json");
            Run run(std::vector<std::string>(6, ".....#........"), first + others + last, roaming);
            std::vector<Vec2> places;
            for (int tick = 0; tick < 900; ++tick) {
                run.world().step();
                for (int id = 5; id < 9; ++id)
                    places.push_back(run.at(id));
            }
            return places;
        };
        const std::string brain = "Mover Brain.behavior=b.json";
        const std::vector<Vec2> usual = pathsWith(thing(1, {1, 1}, brain), {});
        QVERIFY(boundsOf(usual).size().x > 5);
        QVERIFY(pathsWith({}, {}) == usual);
        QVERIFY(pathsWith(thing(1, {3, 4}, brain + " Mover.speed=9"), thing(20, {1, 1}, brain)) == usual);
        QVERIFY(pathsWith(replaced(thing(1, {1, 1}, brain), "\"12\"", "\"29\""), {}) == usual);
        QVERIFY(pathsWith(thing(1, {1, 1}, "Spawner.prefab=child.tx Spawner.limit=1 Spawner.every=14.9"), {}) == usual);
    }
};

namespace {
const int timelineTest = registered<TimelineTest>();
}

} // namespace rehearsal::test

#include "TimelineTest.moc"
