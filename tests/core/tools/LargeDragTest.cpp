#include "core/tools/actions/ClipboardActions.h"
#include "core/tools/actions/SelectionActions.h"
#include "core/tools/objects/Handles.h"
#include "tests/core/tools/Desk.h"

namespace rehearsal::test {

/// Drags that change too much to keep up with the pointer.
class LargeDragTest : public QObject {
    Q_OBJECT

    static std::string wideMap()
    {
        return tmx(R"(<objectgroup id="1"><object id="1" x="32" y="32" width="16" height="16"/></objectgroup>)",
                   R"(width="1600" height="1600")");
    }

    /// A tile layer with one tile, at 2, 2, of which most is selected.
    static void selectWideArea(Desk& desk)
    {
        VERIFY_OK(desk.bench.run(AddLayer{LayerKind::Tiles}));
        VERIFY_OK(desk.bench.run(PaintTiles{desk.bench.currentLayer(), {{{2, 2}, 5}}}));
        desk.bench.chooseTool(Tool::SelectArea);
        desk.bench.selectCells(CellSet(area));
    }

    static Gid tileAt(const Desk& desk, Cell cell) { return desk.level().map().layers[1].tileAt(cell); }

    static constexpr CellRect area{0, 0, 1500, 1500};

private Q_SLOTS:
    void anAreaShowsWhereItGoesAndMovesOnRelease()
    {
        Desk desk(wideMap());
        selectWideArea(desk);
        const Level before = desk.level();
        desk.bench.press(Desk::at(desk.centreOf({10, 10})), Button::Left);
        desk.bench.move(Desk::at(desk.centreOf({13, 11})));
        QVERIFY(desk.level() == before && desk.bench.sketch().cells == CellSet(area.moved({3, 1})));
        desk.bench.release(Button::Left);
        QVERIFY(tileAt(desk, {2, 2}) == 0 && tileAt(desk, {5, 3}) == 5 && desk.object(1).position() == (Vec2{80, 48}));
        QVERIFY(desk.bench.focus().cells == CellSet(area.moved({3, 1})) && desk.history.done() == 3);
    }

    void cancellingItsWorkLeavesLevelAndSelection()
    {
        Desk desk(wideMap());
        selectWideArea(desk);
        const Level before = desk.level();
        desk.bench.aside = [](const Workbench::Job& /*job*/) -> Result<> { return failure(Message::literal("no")); };
        desk.dragCells({10, 10}, {13, 11});
        QVERIFY(desk.level() == before && desk.bench.focus().cells == CellSet(area) && desk.refusal == "no");
    }

    void aStrokeThatCannotWaitForItsJournalIsTakenBack()
    {
        Desk desk(wideMap());
        selectWideArea(desk);
        const Level before = desk.level();
        desk.bench.chooseStamp({1, 1, {7}});
        desk.bench.aside = [](const Workbench::Job& /*job*/) -> Result<> { return failure(Message::literal("no")); };
        desk.bench.press(Desk::at(desk.centreOf({4, 4})), Button::Left);
        QCOMPARE(tileAt(desk, {4, 4}), 7U);
        desk.bench.release(Button::Left);
        QVERIFY(desk.level() == before && !desk.bench.inGesture() && desk.history.done() == 2);
    }

    void aPasteGoesDownOnTheClick()
    {
        Desk desk(wideMap());
        selectWideArea(desk);
        desk.bench.chooseLayers({desk.bench.currentLayer(), LayerId{1}});
        const Level before = desk.level();
        paste(desk.bench, copySelection(desk.bench), Desk::at(desk.centreOf({760, 750})));
        QVERIFY(desk.level() == before && desk.bench.sketch().cells == CellSet(area.moved({10, 0})));
        desk.click(desk.centreOf({770, 750}));
        QVERIFY(tileAt(desk, {22, 2}) == 5 && desk.object(2).x == 352 && desk.history.done() == 3);
        QVERIFY(desk.bench.focus().cells == CellSet(area.moved({20, 0})));
    }

    void aHugeStampGoesDownOnce()
    {
        Desk desk(wideMap());
        selectWideArea(desk);
        Stamp stamp{300, 300, std::vector<Gid>(90'000)};
        stamp.gids[0] = stamp.gids[1] = 7;
        stamp.gids[302] = 8;
        desk.bench.chooseStamp(stamp);
        desk.dragCells({400, 400}, {151, 152});
        QVERIFY(tileAt(desk, {1, 2}) == 7 && tileAt(desk, {2, 2}) == 7 && tileAt(desk, {3, 3}) == 8);
        QVERIFY(tileAt(desk, {250, 250}) == 0 && tileAt(desk, {3, 2}) == 0 && desk.history.done() == 3);
    }

    void aBoxStandsInForVeryManyObjects_data()
    {
        QTest::addColumn<std::optional<Handle::Kind>>("handle");
        QTest::newRow("move") << std::optional<Handle::Kind>();
        QTest::newRow("resize") << std::optional(Handle::Kind::Size);
        QTest::newRow("turn") << std::optional(Handle::Kind::Turn);
    }

    void aBoxStandsInForVeryManyObjects()
    {
        QFETCH(const std::optional<Handle::Kind>, handle);
        Desk desk(wideMap());
        for (selectAll(desk.bench); desk.bench.selection().size() < 130'000; selectAll(desk.bench))
            VERIFY_OK(desk.bench.run(DuplicateObjects{desk.bench.selection()}));
        if (handle == Handle::Kind::Turn)
            desk.bench.setPivot(middleOfSelection(desk.bench));
        const std::vector<Handle> handles = handlesOf(desk.bench, Desk::at({}));
        const Vec2 from = handle ? std::ranges::find(handles, *handle, &Handle::kind)->at : Vec2{40, 40};

        desk.bench.press(Desk::at(from), Button::Left);
        desk.bench.move(Desk::at(from + Vec2{-30, -7}));
        QVERIFY(desk.object(1).position() == (Vec2{32, 32}));
        const Rect shown = boundsOf(desk.bench.sketch().lines.at(0).points);
        desk.bench.release(Button::Left);
        const Rect made = desk.bench.selectionBoundsByLayer().begin()->second;
        QVERIFY(desk.object(1).position() != (Vec2{32, 32}));
        QVERIFY(length(shown.min - made.min) + length(shown.max - made.max) < 0.1);
    }
};

namespace {
const int largeDragTest = registered<LargeDragTest>();
}

} // namespace rehearsal::test

#include "LargeDragTest.moc"
