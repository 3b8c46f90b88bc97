#include "app/document/Waiter.h"

#include "app/window/DialogPrompts.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTimer>

namespace rehearsal::test {

class WaiterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowGoesOnWhileItWaitsAndCanCancel()
    {
        DialogPrompts prompts;
        QSemaphore gate;
        Waiter waiter(std::bind_front(&Prompts::showWait, &prompts));
        const auto work = [&]() -> Result<int> { return gate.acquire(), 7; };

        QTimer::singleShot(0, [&] { gate.release(); });
        QCOMPARE(waiter.run("Counting", work).value(), 7);

        QTimer::singleShot(
            0, [] { QTest::mouseClick(QApplication::activeModalWidget()->findChild<QPushButton*>(), Qt::LeftButton); });
        const Result<int> cancelled = waiter.run("Counting", work);
        gate.release();
        QVERIFY(!cancelled && cancelled.error() == Waiter::cancelled());
    }

    void textThatIsHalfTypedStaysSoDuringAWait()
    {
        QLineEdit line;
        line.show();
        QVERIFY(QTest::qWaitForWindowActive(&line));
        QTest::keyClicks(&line, "12");
        const QSignalSpy entered(&line, &QLineEdit::editingFinished);
        QVERIFY(
            DialogPrompts().showWait({"Counting", {}, [&](QDeadlineTimer /*deadline*/) { return !line.hasFocus(); }}));
        QCOMPARE(entered.size(), 0);
        QTest::keyClick(&line, Qt::Key_Return);
        QCOMPARE(entered.size(), 1);
    }
};

namespace {
const int waiterTest = registered<WaiterTest>();
}

} // namespace rehearsal::test

#include "WaiterTest.moc"
