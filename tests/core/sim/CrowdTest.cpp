#include "core/sim/space/Crowd.h"

#include "core/base/Random.h"
#include "tests/support/Suite.h"

#include <numeric>

namespace rehearsal::test {

class CrowdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsPushedAsIfOnlyItsNeighboursWereThere()
    {
        Random random(3, 0);
        // Enough for several tasks, with some outside the area and some on the very same spot.
        std::vector<Crowd::Member> members(5000);
        for (Crowd::Member& member : members)
            member = {roundedTo(Vec2{random.between(-12, 52), random.between(-2, 42)} * 8) / 8,
                      random.next() % 9 == 0 ? 0 : random.between(0.1, 0.5), random.next() % 4 == 0};
        const auto pushesOn = [&](const std::vector<int>& ids, const CellRect& area) {
            Crowd crowd;
            crowd.begin(static_cast<int>(ids.size()), area, 0.5);
            for (int actor = 0; const int id : ids)
                crowd.set(actor++, members[id]);
            crowd.settle([&](int actor) { return ids[actor]; });
            return crowd;
        };
        std::vector<int> all(members.size());
        std::iota(all.begin(), all.end(), 0);
        const Crowd whole = pushesOn(all, {-10, 0, 60, 40});
        int pushed = 0;
        for (int id = 0; id < std::ssize(members); id += 3) {
            std::vector<int> near{id};
            std::ranges::copy_if(all, std::back_inserter(near), [&](int other) {
                return other != id && members[other].flies == members[id].flies
                       && length(members[other].centre - members[id].centre) < 1;
            });
            // In one bucket, each meets every other.
            QCOMPARE(whole.pushOn(id), pushesOn(near, {-5000, -5000, 1, 1}).pushOn(0));
            pushed += static_cast<int>(whole.pushOn(id) != Vec2());
        }
        QVERIFY(pushed > 800);
    }
};

namespace {
const int crowdTest = registered<CrowdTest>();
}

} // namespace rehearsal::test

#include "CrowdTest.moc"
