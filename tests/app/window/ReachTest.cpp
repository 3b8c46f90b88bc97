#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"
#include "tests/support/Suite.h"

#include <QAccessible>
#include <QApplication>
#include <QDockWidget>

namespace rehearsal::test {

/// It also runs at the scale factors 1.25, 1.5 and 2.
class ReachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theKeyboardReachesEveryPanelAndEachControlHasAName()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample("vault");
        studio.bench().select({ObjectId{10}});
        const QList docks = studio.window.findChildren<QDockWidget*>();
        for (const QDockWidget* dock : docks)
            studio.window.panels().show(qPrintable(dock->objectName()));
        studio.canvas().setFocus();
        QStringList unreached;
        QStringList nameless;
        for (const QDockWidget* dock : docks) {
            for (int presses = 0; presses <= docks.size() && !dock->isAncestorOf(QApplication::focusWidget());
                 ++presses)
                Studio::press("F12");
            if (!dock->isAncestorOf(QApplication::focusWidget()))
                unreached.append(dock->objectName());
            for (QWidget* widget : dock->widget()->findChildren<QWidget*>()) {
                const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(widget);
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()
                    && seen->text(QAccessible::Name).isEmpty())
                    nameless.append(dock->objectName() + ' ' + widget->metaObject()->className() + ' '
                                    + widget->objectName());
            }
        }
        QCOMPARE(unreached.join(", "), "");
        QCOMPARE(nameless.join(", "), "");
    }

    void theWindowFitsAndAClickHitsTheCellUnderIt()
    {
        const Sandbox box;
        Studio studio(box);
        studio.open(box.write("m.tmx", tmx(layerOf("L", std::vector<std::string>(3, "....")))));
        QCOMPARE(studio.window.size(), QSize(1366, 768));
        studio.canvas().setZoom(3);
        studio.bench().chooseStamp({1, 1, {2}});
        studio.click({16.7, 16.7});
        studio.click({47.3, 47.3});
        const Layer& layer = studio.level().map().layers[0];
        QVERIFY(
            (layer.cells.bounds() == CellRect{1, 1, 2, 2} && layer.tileAt({1, 1}) == 2 && layer.tileAt({2, 2}) == 2));

        // The grid's line between two empty cells lies where the click's maths has it.
        studio.bench().leave();
        const QImage view = studio.canvas().viewport()->grab().toImage();
        const auto lightness = [&](Vec2 screen) {
            return view
                .pixelColor((studio.canvas().viewportTransform().map(toQt(screen)) * view.devicePixelRatio()
                             - QPointF(0.49, 0.49))
                                .toPoint())
                .lightness();
        };
        QVERIFY(lightness({16, 8}) < lightness({14, 8}) && lightness({14, 8}) == lightness({18, 8}));
    }
};

namespace {
const int reachTest = registered<ReachTest>();
}

} // namespace rehearsal::test

#include "ReachTest.moc"
