#include "core/behavior/Structure.h"
#include "core/edit/script/Script.h"
#include "core/formats/BehaviorFile.h"
#include "tests/support/Fixtures.h"

namespace rehearsal::test {

class BehaviorCommandsTest : public QObject {
    Q_OBJECT

    static constexpr auto guard = "rehearsal-stock/guard.behavior.json";

    /// Runs a command on the guard's behaviour, and returns its refusal.
    std::string run(const std::string& command, const std::string& rest)
    {
        const Result<int> ran = runScript(
            R"({"command":")" + command + R"(","behavior":")" + guard + "\"," + rest + '}', "s", m_map->editor);
        return ran ? "" : ran.error().text();
    }

    Behavior behavior(const std::string& name = guard) const
    {
        return loadBehavior(m_box->path(name), m_map->level().assets(), m_map->files).value();
    }

    void give(const std::string& body) const
    {
        m_box->write(guard, R"({"format":"rehearsal.behavior","version":1,)" + body + '}');
    }

    std::vector<std::string> save()
    {
        std::vector<std::string> names = m_map->save();
        for (std::string& name : names)
            name.erase(0, m_box->path("x").size() - 1);
        return names;
    }

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Opened> m_map;

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->copyTree(samples);
        m_map = std::make_unique<Opened>(m_box->path("vault.tmx"));
    }

    void whatWouldBreakItIsRefusedWithTheCause()
    {
        const std::vector<std::array<std::string, 3>> cases{
            {"addState", R"("name":"Chase")", "another state has the same name"},
            {"addState", R"("name":" ")", "needs a name"},
            {"addState", R"("name":"A","at":[1e9,0])", "between"},
            {"addTransition", R"("from":"Chase","to":"Nowhere","when":{"if":"done"})", "does not exist"},
            {"addTransition", R"("from":"Nowhere","to":"Chase","when":{"if":"done"})", "no state \"Nowhere\""},
            {"setActions", R"("state":"Chase","moment":"tick","actions":[{"do":"fly"}])", "not a known action"},
            {"setActions", R"("state":"Chase","moment":"tick","actions":[{"do":"walk","speed":2}])", "between 0 and 1"},
            {"removeDeclaration", R"("kind":"parameter","name":"searchTime")", "\"Search\""},
            {"setParameter", R"("name":"searchTime","type":"bool")", "needs the type float"},
            {"nestStates", R"("states":["Chase"],"into":"Chase")", "inside itself"},
            {"removeTransition", R"("from":"Chase","index":2)", "no transition at position 2"},
        };
        const Behavior before = behavior();
        for (const auto& [command, rest, cause] : cases)
            VERIFY_CONTAINS(run(command, rest), cause);
        QVERIFY(behavior() == before && save() == std::vector<std::string>{"vault.tmx"});
    }

    void faultsThatAreThereStayAndNoOthersCome()
    {
        give(
            R"("states":[{"name":"A","enter":[{"do":"fly"}],"transitions":[{"to":"Chse","when":{"if":"no"}}]},{"name":"Z"}])");
        QCOMPARE(run("removeStates", R"("states":["Z"])"), "");
        QCOMPARE(run("pasteStates", R"("states":[{"name":"P","transitions":[{"to":"Q","when":{"if":"done"}}]}])"), "");
        QCOMPARE(behavior().root.states.at(0).transitions.at(0).to, "Chse");
        QVERIFY(behavior().root.states.at(1).transitions.empty());
        VERIFY_CONTAINS(run("setActions", R"("state":"A","moment":"enter","actions":[{"do":"swim"}])"), "swim");
        QCOMPARE(run("changeTransition", R"("from":"A","index":0,"to":"P")"), "");
    }

    void whatIsAmbiguousIsRefused()
    {
        const std::vector<std::array<std::string, 2>> cases{
            {R"("states":[{"name":""}])", "a state needs a name"},
            {R"("variables":{"v":1,"v":2})", "\"v\" is given twice"},
            {R"("parameters":{"p":{"type":"int"},"p":{"type":"int"}})", "\"p\" is given twice"},
            {R"("states":[{"name":"A","tick":[{"do":"say","text":"a","text":"b"}]}])", "\"text\" is given twice"},
            {R"("states":[{"name":"A"},{"name":"A"}])", "several states are called \"A\""}};
        for (const auto& [body, cause] : cases) {
            init();
            give(body);
            VERIFY_CONTAINS(run("setVariable", R"("name":"w")"), cause);
        }
    }

    void aGamesArgumentsStayAsTheyAre()
    {
        const std::string own = R"({"if":"game.q","id":76561198012345679,"sign":"$","of":[1]})";
        give(R"("states":[{"name":"A","transitions":[{"to":"A","when":{"if":"done"}}]}])");
        for (const std::string& when : {own, R"({"if":"and","of":[)" + own + R"(,{"if":"done"}]})", own,
                                        R"({"if":"not","of":)" + own + '}', own}) {
            QCOMPARE(run("changeTransition", R"("from":"A","index":0,"when":)" + when), "");
            std::string text = *m_map->level().assets().behaviors.at(m_box->path(guard));
            std::erase_if(text, isSpace);
            for (const char* part : {R"("id":76561198012345679)", R"("sign":"$")", R"("of":[1])"})
                VERIFY_CONTAINS(text, part);
            QCOMPARE(behavior().root.states.at(0).transitions.at(0).when.operands.empty(), when == own);
        }
    }

    void nestingKeepsTheInnermostStart()
    {
        give(R"("states":[{"name":"Top","states":[{"name":"A"},{"name":"B"},{"name":"C"}]}])");
        QCOMPARE(run("nestStates", R"("states":["A"],"into":"C")"), "");
        QCOMPARE(initialOf(behavior().root.states.at(0)), "C");
        QCOMPARE(run("nestStates", R"("states":["A"])"), "");
        QCOMPARE(initialOf(behavior().root), "A");
    }

    void aNewerVersionIsNeverRewritten()
    {
        m_box->write(guard, replaced(readFile(m_box->path(guard)), R"("version": 1)", R"("version": 2)"));
        VERIFY_CONTAINS(run("addState", R"("name":"A")"), "version 2");
        QCOMPARE(save().size(), 1U);
    }

    void namesFollowRenamingRemovingAndNesting()
    {
        QCOMPARE(run("changeState", R"("state":"Patrol","name":"Rounds")"), "");
        QCOMPARE(run("removeStates", R"("states":["Caught"])"), "");
        QCOMPARE(run("addState", R"("name":"Calm")"), "");
        QCOMPARE(run("nestStates", R"("states":["Search","Rounds"],"into":"Calm")"), "");
        const Behavior now = behavior();
        QCOMPARE(initialOf(now.root), "Calm");
        QCOMPARE(initialOf(*findState(now.root, "Calm")), "Rounds");
        QCOMPARE(findState(now.root, "Search")->transitions.at(1).to, "Rounds");
        QCOMPARE(findState(now.root, "Chase")->transitions.size(), 1U);
        QVERIFY(unreachableStates(now).empty());
    }

    void anEditIsSavedAndUndoneToTheSameBytes()
    {
        const std::string original = readFile(m_box->path(guard));
        History history(m_map->editor);
        VERIFY_OK(m_map->editor.run(ChangeState{FileRef::spelled(m_box->path(guard), {}), "Caught", "Got"}));
        QVERIFY(save() == (std::vector<std::string>{guard, "vault.tmx"}) && save().size() == 1);
        QCOMPARE(readFile(m_box->path(guard)), replaced(original, "Caught", "Got"));
        history.undo();
        save();
        QCOMPARE(readFile(m_box->path(guard)), original);

        history.redo();
        m_box->write(guard, original + '\n');
        QVERIFY(m_map->store.changedOutside(m_map->store.planSave(m_map->level(), m_map->store.path()).value())
                == std::vector{m_box->path(guard)});
    }

    void aUniqueCopyIsWrittenBesideTheLevelOverNobodysFile()
    {
        ObjectIds guards;
        for (const ObjectPlace& place : m_map->level().objects()) {
            if (m_map->level().resolve(place.id).className == "guard")
                guards.push_back(place.id);
        }
        VERIFY_OK(m_map->editor.run(MakeBehaviorUnique{{guards.at(0)}, "mine"}));
        VERIFY_OK(m_map->editor.run(RemoveStates{FileRef::spelled(m_box->path("mine.behavior.json"), {}), {"Caught"}}));
        m_box->write("mine.behavior.json", "someone else's");
        QVERIFY(save() == (std::vector<std::string>{"mine-2.behavior.json", "vault.tmx"}));
        QCOMPARE(readFile(m_box->path("mine.behavior.json")), "someone else's");
        m_map = std::make_unique<Opened>(m_box->path("vault.tmx"));
        VERIFY_CONTAINS(m_map->bytes(), R"(value="mine-2.behavior.json")");
        QCOMPARE(behavior("mine-2.behavior.json").root.states.size(), behavior().root.states.size() - 1);
    }
};

namespace {
const int behaviorCommandsTest = registered<BehaviorCommandsTest>();
}

} // namespace rehearsal::test

#include "BehaviorCommandsTest.moc"
