#include "core/base/CellSet.h"
#include "core/base/FileRef.h"
#include "core/base/Geometry.h"
#include "core/base/Message.h"
#include "core/base/Random.h"
#include "core/base/Text.h"
#include "tests/support/Suite.h"

#include <numbers>

namespace rehearsal::test {

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersHaveTheirShortestExactSpelling()
    {
        QCOMPARE(formatNumber(12345.678), "12345.678");
        QCOMPARE(formatNumber(100000), "100000");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(formatNumber(1e-7), "1e-07");
        QCOMPARE(formatNumber(decimalSum(25.6667, 16)), "41.6667");
        QCOMPARE(formatNumber(decimalSum(0.1234567890123, 0)), "0.1234567890123");
        QCOMPARE(parseNumber(" 1.23457e+06 "), 1234570.0);
        QVERIFY(!parseNumber("1,5") && !parseNumber("nan") && !parseInteger("1.5"));
    }

    void argumentsAreNeverExpanded()
    {
        QCOMPARE(Message("Test", "%2 and %1").arg("%2").arg("50%n(s)").text(), "50%n(s) and %2");
        QCOMPARE(Message("Test", "%n Object(s)").count(1).text(), "1 Object");
        QCOMPARE(Message("Test", "%n Object(s)").count(3).text(), "3 Objects");
    }

    void pathsKeepASpellingThatStillWorks()
    {
        const FileRef file = FileRef::spelled("./art/../a.png", "/game/maps");
        QCOMPARE(file.target(), "/game/maps/a.png");
        QCOMPARE(file.seenFrom("/game/maps").spelling(), "./art/../a.png");
        QCOMPARE(file.seenFrom("/game/other/deep").spelling(), "../../maps/a.png");
        QCOMPARE(FileRef::spelled("art\\a.png", "/game").target(), "/game/art/a.png");
        for (const char* anchored : {"/art/a.png", "ext:a.tsx", "C:/a.png", "https://example.org/a"})
            QCOMPARE(FileRef::spelled(anchored, "/game").seenFrom("/else/where").spelling(), anchored);
    }

    void directionsMatchTrigonometry()
    {
        for (int degrees = -720; degrees <= 720; degrees += 7) {
            const double radians = degrees * std::numbers::pi / 180;
            QVERIFY(length(direction(degrees) - Vec2{std::cos(radians), std::sin(radians)}) < 1e-14);
        }
        QVERIFY(direction(-90) == (Vec2{0, -1}));
    }

    void setsOfCellsAgreeWithPlainSets()
    {
        Random random(1, 0);
        const auto any = [&] {
            std::vector<CellRun> runs(12);
            for (CellRun& run : runs)
                run = {cellOf({random.between(-6, 6), random.between(-3, 3)}), static_cast<int>(random.next() % 5)};
            return CellSet(runs);
        };
        for (int round = 0; round < 200; ++round) {
            const CellSet a = any();
            const CellSet b = any();
            const std::array made{a.united(b), a.without(b), a.intersected(b)};
            for (const Cell cell : CellSet({-8, -4, 20, 8}).cells()) {
                const bool inA = std::ranges::count(a.cells(), cell) == 1;
                const bool inB = b.contains(cell);
                QVERIFY(made[0].contains(cell) == (inA || inB) && made[1].contains(cell) == (inA && !inB)
                        && made[2].contains(cell) == (inA && inB));
            }
        }
    }
};

const int baseTest = registered<BaseTest>();

} // namespace rehearsal::test

#include "BaseTest.moc"
