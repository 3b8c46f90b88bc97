#include "app/controls/OfferPicker.h"
#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"

#include <QApplication>
#include <QLabel>

namespace rehearsal::test {

class BehaviorPanelTest : public QObject {
    Q_OBJECT

    GraphView& view() const { return m_studio->window.behavior().view(); }
    const Graph::Card& card(const char* name) const
    {
        const Graph& graph = m_studio->window.behavior().bench()->graph();
        return graph.cards.at(graph.indexOf(name));
    }
    QPoint titleOf(const char* name) const { return view().mapFromScene(toQt(card(name).box.min + Vec2{60, 15})); }

    /// Into whatever has the keyboard, with Enter after it.
    void enter(const QString& text) const
    {
        QCoreApplication::processEvents();
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* field = popup ? popup->focusWidget() : QApplication::focusWidget();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        m_studio->backInWindow();
    }

    void addState(Vec2 at, const char* name, const char* action) const
    {
        QTest::mouseDClick(view().viewport(), Qt::LeftButton, {}, view().mapFromScene(toQt(at)));
        enter(name);
        m_studio->clickButton("tick.add");
        enter(action);
    }

    void addTransition(const char* from, const char* to, const char* condition) const
    {
        const Vec2 edge{card(from).box.centre().x, card(from).box.min.y};
        dragOver(*view().viewport(), view().mapFromScene(toQt(edge)), titleOf(to));
        enter(condition);
    }

    void openGuard() const
    {
        m_studio->window.session().openSample("vault");
        Studio::press("F5, Shift+F5");
        const std::vector<ActorView> all = m_studio->settledWorld().characters();
        m_studio->doubleClick(std::ranges::find(all, "Patrol", &ActorView::state)->position);
    }

    ActorView shown() const
    {
        const World& world = m_studio->settledWorld();
        return world.actor(world.indexOf(m_studio->window.behavior().bench()->character()));
    }

    bool reaches(std::string_view state) const
    {
        for (int tick = 0; tick < 1200 && shown().state != state; ++tick)
            m_studio->advance(1);
        return shown().state == state;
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

    void aGuardIsBuiltFromAnEmptyGraphAndPatrolsChasesAndReturns()
    {
        Studio& studio = *m_studio;
        const std::string path = m_box->write("yard.tmx", tmx(R"(<objectgroup>
<object id="1" name="Sentry" x="18" y="18" width="12" height="12"><properties><property name="Mover.speed" type="float" value="2"/>
<property name="Route.path" type="object" value="2"/><property name="Sight.range" type="float" value="4"/></properties></object>
<object id="2" x="24" y="24"><polyline points="0,0 96,0"/></object>
<object id="3" x="162" y="34" width="12" height="12"><properties><property name="Player" type="bool" value="true"/>
<property name="Mover.speed" type="float" value="9"/></properties></object></objectgroup>)",
                                                              R"(width="30" height="6")"));
        studio.open(path);
        Studio::press("F5, Shift+F5");
        studio.doubleClick({20, 29});
        studio.clickButton("behavior.new");
        addState({-180, -50}, "Patrol", "patrol");
        addState({180, -50}, "Chase", "chase");
        addState({0, 60}, "Return", "go to");
        studio.type("tick.0.target", "home");
        addTransition("Patrol", "Chase", "sees");
        addTransition("Chase", "Return", "does not see");
        studio.type("when.for", "0.5");
        addTransition("Return", "Patrol", "arrived");

        QVERIFY(shown().state == "Patrol" && studio.playback().problems().isEmpty());
        QVERIFY(reaches("Chase"));
        QVERIFY(length(shown().position - Vec2{106, 24}) < 2);
        studio.advance(30);
        QVERIFY(shown().position.y > 25);
        studio.bench().select({});
        Studio::press("F6, F5");
        QTest::keyPress(studio.window.windowHandle(), Qt::Key_D);
        QVERIFY(reaches("Return") && shown().position.x > 130);
        QVERIFY(reaches("Patrol"));
        QVERIFY(length(shown().position - Vec2{24, 24}) < 9);

        Studio::press("Esc, Ctrl+S");
        VERIFY_CONTAINS(readFile(m_box->path("sentry.behavior.json")),
                        R"("tick": [{ "do": "goTo", "target": "home" }])");
        QCOMPARE(
            runProgram(REHEARSAL_CLI, {"simulate", path, "--ticks", "300", "--trace", m_box->path("trace")}).status, 0);
        VERIFY_CONTAINS(readFile(m_box->path("trace")), R"("state":"Chase")");
    }

    void theGraphShowsTheRunAndPausesIt()
    {
        Studio& studio = *m_studio;
        openGuard();
        QVERIFY(view().hasFocus() && view().look().active == std::vector<std::string>{"Patrol"});
        VERIFY_CONTAINS(m_studio->label("liveTransitions").toStdString(),
                        "Suspect: player is 180° to the side, cone ±35°");

        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, titleOf("Check"));
        Studio::press("F9");
        studio.clickButton("signal.alarm");
        Studio::press("F5");
        QTRY_VERIFY(!studio.playback().isPlaying());
        QCOMPARE(studio.playback().playhead(), 2);
        QVERIFY(view().look() == (GraphLook{{"Check"}, TransitionPlace{"Patrol", 1}, {"Check"}}));
        QCOMPARE(studio.steps(), 0);
    }

    void editKeysActOnTheGraphWhileItHasTheKeyboard()
    {
        Studio& studio = *m_studio;
        openGuard();
        const Map before = studio.level().map();
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, titleOf("Search"));
        Studio::press("Ctrl+X");
        QCOMPARE(studio.lastStep(), "Delete State Search");
        Studio::press("Ctrl+V, Ctrl+D, Del");
        QCOMPARE(studio.lastStep(), "Delete State Search 2");
        QCOMPARE(card("Search").warnings.size(), 1U);
        Studio::press("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(card("Search").warnings.empty() && studio.level().map() == before && !studio.document().isModified());
    }

    void aParameterAppearsInTheInspectorAndABadValueIsRefusedInPlace()
    {
        Studio& studio = *m_studio;
        openGuard();
        studio.type("parameters.new", "<b>nerve");
        studio.type("parameters.<b>nerve", "2.5");
        studio.type("parameters.<b>nerve", "lots");
        QCOMPARE(m_studio->label("graphRefusal"), "\"lots\" is not a valid float");
        QCOMPARE(studio.find<QLineEdit>("parameters.<b>nerve").text(), "2.5");
        QTRY_VERIFY(studio.window.findChild<QLineEdit*>("Brain.param.<b>nerve"));
        QCOMPARE(studio.find<QLineEdit>("Brain.param.<b>nerve").text(), "2.5");
    }

    void aStockBehaviourIsSharedUntilItIsMadeUniqueAndIsSavedBesideTheLevel()
    {
        Studio& studio = *m_studio;
        openGuard();
        VERIFY_CONTAINS(m_studio->label("behaviorRemark").toStdString(), "characters share");
        studio.type("parameters.searchTime", "7");
        studio.clickButton("behavior.makeUnique");
        QVERIFY(!m_studio->label("behaviorRemark").contains("share"));
        const std::string own = fileNameOf(studio.window.behavior().bench()->file().target());
        studio.type("parameters.searchTime", "9");
        studio.prompts.path = m_box->path("vault.tmx");
        Studio::press("Ctrl+S");
        VERIFY_CONTAINS(readFile(m_box->path("rehearsal-stock/guard.behavior.json")), R"("default": 7)");
        VERIFY_CONTAINS(readFile(m_box->path(own)), R"("default": 9)");
        VERIFY_CONTAINS(readFile(m_box->path("vault.tmx")), "value=\"" + own + '"');
    }

    void anotherTabTakesUpABehaviourThatWasSaved()
    {
        Studio& studio = *m_studio;
        m_box->copyTree(samples);
        studio.open(m_box->write("copy.tmx", readFile(m_box->path("meadow.tmx"))));
        Playback& other = studio.playback();
        studio.open(m_box->path("meadow.tmx"));
        VERIFY_OK(studio.bench().run(ChangeState{
            FileRef::spelled(m_box->path("rehearsal-stock/wanderer.behavior.json"), {}), "Wander", "Roam"}));
        Studio::press("Ctrl+S");
        QTRY_VERIFY(other.world()->characters().at(0).state == "Roam");
    }
};

namespace {
const int behaviorPanelTest = registered<BehaviorPanelTest>();
}

} // namespace rehearsal::test

#include "BehaviorPanelTest.moc"
