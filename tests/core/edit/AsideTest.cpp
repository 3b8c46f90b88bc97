#include "tests/core/tools/Desk.h"

#include <future>

namespace rehearsal::test {

/// Commands that run on another thread.
class AsideTest : public QObject {
    Q_OBJECT

    static Result<> onAnotherThread(std::function<Result<>()> job)
    {
        return std::async(std::launch::async, std::move(job)).get();
    }

    std::string m_text = tmx(R"(<objectgroup id="1"><object id="1" x="1.50"/></objectgroup>)");

private Q_SLOTS:
    void theLevelChangesOnlyOnceTheWorkIsDoneAndInOneStep()
    {
        Desk desk(m_text);
        const std::string before = desk.map.bytes();
        std::vector<double> seen;
        desk.bench.aside = [&](std::function<Result<>()> job) {
            return onAnotherThread(std::move(job)).map([&] { seen.push_back(desk.object(1).x); });
        };
        const MoveObjects move{{ObjectId{1}}, {2, 0}};
        VERIFY_OK(desk.bench.perform([move](Transaction& transaction) {
            return transaction.run(move).and_then([&] { return transaction.run(move); });
        }));
        QVERIFY((seen == std::vector{1.5}) && desk.object(1).x == 5.5 && desk.history.done() == 1);
        desk.history.undo();
        QCOMPARE(desk.map.bytes(), before);
    }

    void cancellingLeavesNoTraceThoughTheWorkGoesOn()
    {
        Desk desk(m_text);
        const Level before = desk.level();
        std::function<Result<>()> abandoned;
        desk.bench.aside = [&](std::function<Result<>()> job) -> Result<> {
            abandoned = std::move(job);
            return failure(Message::literal("cancelled"));
        };
        QVERIFY(!desk.bench.perform([](Transaction& transaction) {
            return transaction.run(MoveObjects{{ObjectId{1}}, {2, 0}}).and_then([&] {
                return transaction.run(RemoveObjects{{ObjectId{1}}});
            });
        }));
        VERIFY_OK(onAnotherThread(abandoned));
        QVERIFY(desk.level() == before && desk.history.done() == 0);
    }

    void duringTheWaitALoadIsKeptAndAnotherEditIsRefused()
    {
        Desk desk(m_text);
        const std::string prefab = desk.box.write("p.tx", "<template><object/></template>");
        desk.bench.aside = [&](std::function<Result<>()> job) {
            desk.bench.loadPrefab(prefab);
            desk.bench.run(RemoveObjects{{ObjectId{1}}});
            return onAnotherThread(std::move(job));
        };
        VERIFY_OK(desk.bench.run(MoveObjects{{ObjectId{1}}, {2, 0}}));
        QCOMPARE(desk.refusal, "another edit is still under way");
        QVERIFY(desk.level().assets().prefabs.contains(prefab) && desk.map.store.sources().contains(prefab));
        QVERIFY(desk.object(1).x == 3.5 && desk.history.done() == 1);
    }
};

namespace {
const int asideTest = registered<AsideTest>();
}

} // namespace rehearsal::test

#include "AsideTest.moc"
