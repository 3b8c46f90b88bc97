#include "app/preview/LaneView.h"
#include "tests/app/window/Studio.h"

#include <QLabel>

namespace rehearsal::test {

class LiveLoopTest : public QObject {
    Q_OBJECT

    /// A guard walks along a corridor towards a player, whom it sees after some seconds.
    void openCorridor(const std::string& attributes = {}) const
    {
        m_box->copyTree(samples + "/rehearsal-stock");
        m_studio->open(m_box->write(
            "m.tmx", tmx(layerOf("Walls", std::vector<std::string>(5, std::string(20, '.'))) + R"(<objectgroup id="2">
<object id="1" name="Guard 2" template="guard.tx" x="18" y="46"><properties><property name="Route.path" type="object" value="2"/></properties></object>
<object id="2" x="24" y="40"><polyline points="0,0 200,0"/></object><object id="3" template="player.tx" x="274" y="46"/>
<object id="4" name="sign" x="100" y="2" width="8" height="8"/></objectgroup>)",
                         R"(width="20" height="5" )" + attributes)));
        Studio::press("F5, Shift+F5");
    }

    std::vector<Trail> trails(Trail::Kind kind) const
    {
        m_studio->settledWorld();
        std::vector<Trail> found = Foresight::of(m_studio->document()).trails();
        std::erase_if(found, [&](const Trail& trail) { return trail.kind != kind; });
        return found;
    }

    /// An edit of any kind, which may or may not affect the run.
    Command anyEdit(Random& random) const
    {
        const Level& level = m_studio->level();
        const auto below = [&](std::size_t limit) {
            return static_cast<int>(random.between(0, static_cast<double>(limit)));
        };
        const ObjectIds ids{level.objects()[below(level.objects().size())].id};
        const Cell cell{below(24), below(16)};
        const auto layer = static_cast<LayerId>(1 + below(3));
        const FileRef guard = FileRef::spelled(std::string(stockFolder) + "/guard.behavior.json", {});
        const std::array<const char*, 4> classes{"wall", "guard", "key", ""};
        const std::vector<Command> edits{
            PaintTiles{layer, {{cell, static_cast<Gid>(below(9))}}},
            MoveObjects{ids, {random.between(-30, 30), 5}},
            RemoveObjects{ids},
            DuplicateObjects{ids, {16, 16}},
            PlaceObject{m_studio->bench().usableLayer(LayerKind::Objects),
                        {.type = classes[below(4)], .x = 16.0 * cell.x, .y = 16.0 * cell.y, .width = 40, .height = 40}},
            SetField{ids, "type", std::string(classes[below(4)])},
            SetProperty{ids, {below(2) == 0 ? "Mover.speed" : "note", ValueType::Float, random.between(1, 5)}},
            SetProperty{layer, {"solid", ValueType::Bool, below(2) == 0}},
            SetField{layer, "visible", below(2) == 0},
            MoveStates{guard, {"Patrol"}, {cell.corner()}},
            SetActions{guard,
                       "Patrol",
                       Moment::Tick,
                       {{below(2) == 0 ? "wander" : "followRoute", {{"speed", random.between(0, 1)}}}}},
        };
        return edits[below(edits.size())];
    }

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_studio = std::make_unique<Studio>(*m_box);
    }

    void cleanup() { m_studio.reset(); }

    void afterAnyEditsUndosAndScrubsTheRunIsThatOfAFreshOne()
    {
        Studio& studio = *m_studio;
        studio.window.session().openSample("vault");
        Playback& playback = studio.playback();
        Random random(3, 0);
        for (int round = 0; round < 150; ++round) {
            for (int count = static_cast<int>(random.between(1, 3)); count > 0; --count) {
                const double choice = random.between(0, 10);
                if (choice < 5)
                    studio.bench().run(anyEdit(random));
                else if (choice < 7)
                    choice < 6.5 ? studio.document().undo() : studio.document().redo();
                else if (choice < 9)
                    playback.seek(static_cast<int>(random.between(0, 500)));
                else
                    playback.steer(
                        [round](Pilot& pilot) { pilot.press(round % 2 == 0 ? GameKey::Dash : GameKey::Down); });
                if (choice >= 9)
                    studio.advance(20);
                QTest::qWait(round % 3);
            }
            playback.setPlaying(false);
            const int tick = playback.playhead();
            const std::uint64_t hash = studio.settledWorld().hash();
            const auto fresh =
                rerun(studio.level(), studio.window.session().files(), playback.pilot()->recording(), tick);
            QVERIFY2(hash == (*fresh)->world().hash(), qPrintable(QString::number(round) + ' ' + studio.lastStep()));
        }
    }

    void editsThatCannotAffectTheRunRecomputeNothing()
    {
        Studio& studio = *m_studio;
        openCorridor();
        VERIFY_OK(studio.bench().run(AddLayer{LayerKind::Tiles, "Flowers"}));
        const std::shared_ptr<const Stage> stage = studio.settledWorld().sharedStage();
        const std::vector<Command> edits{
            PaintTiles{studio.bench().currentLayer(), {{{3, 2}, 4}}},
            MoveObjects{{ObjectId{4}}, {0, 32}},
            DuplicateObjects{{ObjectId{4}}, {8, 0}},
            RemoveObjects{{ObjectId{4}}},
            SetField{LayerId{1}, "opacity", 0.5},
            MoveStates{FileRef::spelled(m_box->path("guard.behavior.json"), {}), {"Chase"}, {{10, 10}}}};
        for (const Command& edit : edits) {
            VERIFY_OK(studio.bench().run(edit));
            QVERIFY2(studio.settledWorld().sharedStage() == stage, qPrintable(studio.lastStep()));
        }
        VERIFY_OK(studio.bench().run(MoveObjects{{ObjectId{2}}, {0, 4}}));
        QVERIFY(studio.settledWorld().sharedStage() != stage);
    }

    void aPillarChangesTheOutcomeAndTheTrailAndUndoBringsThemBack()
    {
        Studio& studio = *m_studio;
        openCorridor();
        studio.advance(420);
        const QString seen = m_studio->label("outcome");
        QCOMPARE(seen, "Seen by Guard 2 at 6.4 s");
        QTest::mouseClick(&studio.find<QLabel>("outcome"), Qt::LeftButton);
        QVERIFY(studio.settledWorld().snapshot().minds[0].seesPlayer
                && studio.bench().selection() == ObjectIds{ObjectId{1}});

        studio.playback().seek(120);
        const Polygon old = trails(Trail::Kind::Ahead).at(0).points;
        const std::uint64_t hash = studio.settledWorld().hash();
        studio.bench().chooseStamp({1, 3, {1, 1, 1}});
        const QImage before = studio.canvas().viewport()->grab().toImage();
        studio.click({136, 40});
        QVERIFY(trails(Trail::Kind::Ahead).at(0).points != old && trails(Trail::Kind::Before).at(0).points == old);
        QVERIFY(m_studio->label("outcome") != seen && studio.playback().playhead() == 120);
        const QRect wayRound = studio.canvas().mapFromScene(QRectF(70, 0, 25, 80)).boundingRect();
        QVERIFY(studio.canvas().viewport()->grab(wayRound).toImage() != before.copy(wayRound));

        Studio::press("Ctrl+Z");
        QVERIFY(trails(Trail::Kind::Ahead).at(0).points == old && studio.settledWorld().hash() == hash);
        QCOMPARE(m_studio->label("outcome"), seen);
    }

    void aLevelThatCannotRunForAWhileKeepsItsRecordingAndPlayhead()
    {
        openCorridor(R"(infinite="1")");
        m_studio->playback().steer([](Pilot& pilot) { pilot.press(GameKey::Left); });
        m_studio->advance(40);
        const std::uint64_t hash = m_studio->settledWorld().hash();
        VERIFY_OK(m_studio->bench().run(MoveObjects{{ObjectId{1}}, {1, 0}}));
        VERIFY_OK(m_studio->bench().run(MoveObjects{{ObjectId{1}}, {1e6, 1e6}}));
        QTRY_VERIFY(!m_studio->playback().isStale() && !m_studio->playback().pilot());
        Studio::press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(m_studio->settledWorld().hash(), hash);
    }

    void steeringOnTheWayToATickWaitsUntilItIsReached()
    {
        openCorridor();
        constexpr int far = 300'000;
        Playback& playback = m_studio->playback();
        const auto signal = [](Pilot& pilot) { pilot.signal("alarm", {}); };
        playback.seek(far);
        playback.steer(signal);
        playback.seek(10);
        QVERIFY(m_studio->settledWorld().tick() == 10 && playback.pilot()->recording().inputs.empty());

        playback.seek(far);
        playback.steer(signal);
        QCOMPARE(m_studio->settledWorld().tick(), far);
        QCOMPARE(playback.pilot()->recording().inputs.at(0).tick, far);
    }

    void theRunFollowsADragWhileItGoesOn()
    {
        Studio& studio = *m_studio;
        openCorridor();
        studio.advance(60);
        studio.bench().select({ObjectId{1}});
        studio.mouseDown({24, 43});
        const Polygon old = trails(Trail::Kind::Ahead).at(0).points;
        for (const double y : {60.0, 12.0}) {
            const std::uint64_t hash = studio.settledWorld().hash();
            studio.mouseTo({120, y});
            QVERIFY(studio.settledWorld().hash() != hash && studio.steps() == 0);
            QVERIFY(trails(Trail::Kind::Before).at(0).points == old);
        }
        studio.mouseUp();
    }

    void theTimelineScrubsExplainsAndHandsOver()
    {
        Studio& studio = *m_studio;
        openCorridor();
        studio.advance(600);
        auto& lanes = studio.find<LaneView>();
        const int change = studio.playback().pilot()->timeline().chronicle().lane(0)[2].tick;
        QTest::mouseClick(lanes.viewport(), Qt::LeftButton, {}, lanes.pointAt(ObjectId{1}, change) + QPoint(2, 0));
        QCOMPARE(studio.settledWorld().tick(), change);
        VERIFY_CONTAINS(m_studio->label("why").toStdString(), "Guard 2 went from Suspect to Chase at");
        VERIFY_CONTAINS(m_studio->label("why").toStdString(), "for 0.6 of 0.6 s");

        dragOver(*lanes.viewport(), lanes.pointAt(ObjectId{3}, 200), lanes.pointAt(ObjectId{3}, 100));
        const int tick = studio.settledWorld().tick();
        QVERIFY(std::abs(tick - 100) <= 1 && !m_studio->label("why").contains("Guard"));
        studio.action("play.stepBack").trigger();
        studio.action("play.rewind").trigger();
        QVERIFY(studio.settledWorld().tick() == tick - 61 && studio.playback().pilot()->recording().ticks == 600);

        QTest::mouseClick(lanes.viewport(), Qt::LeftButton, {}, {20, lanes.pointAt(ObjectId{3}, 0).y()});
        Studio::press("F6, F5");
        QTest::keyPress(studio.window.windowHandle(), Qt::Key_W);
        studio.advance(30);
        QVERIFY(studio.settledWorld().characters().at(1).position.y < 20
                && studio.playback().pilot()->recording().ticks < 100);
        QVERIFY(studio.document().undoStack().count() == 0);
    }
};

namespace {
const int liveLoopTest = registered<LiveLoopTest>();
}

} // namespace rehearsal::test

#include "LiveLoopTest.moc"
