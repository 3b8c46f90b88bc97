#include "app/document/Replay.h"
#include "core/base/Random.h"
#include "tests/app/window/Studio.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QDockWidget>
#include <QTimer>

namespace rehearsal::test {
namespace {

/// Sends random keys, clicks, drags and turns of the wheel to the window, its menus and its dialogs.
class Monkey {
public:
    Monkey(Studio& studio, std::uint64_t seed) : m_studio(studio), m_random(seed, 0)
    {
        for (const QAction* action : studio.window.findChildren<QAction*>()) {
            if (!action->objectName().isEmpty() && !action->objectName().startsWith("file."))
                m_actions.append(action->objectName());
        }
        // A dialog or menu that runs its own loop would otherwise wait for ever.
        QObject::connect(&m_impatience, &QTimer::timeout, [this] {
            if (QThread::currentThread()->loopLevel() > 0)
                below(4) == 0 ? closeTop() : pressKey();
        });
        m_impatience.start(2);
    }

    void act()
    {
        const int choice = below(100);
        if (top() && choice < 12)
            closeTop();
        else if (choice < 22)
            pressKey();
        else if (choice < 32 && !top())
            trigger();
        else if (choice < 35)
            turnWheel();
        else if (choice < 65)
            toggleButton();
        else
            moveMouse();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void letGo()
    {
        if (m_held != Qt::NoButton)
            toggleButton();
        while (top())
            closeTop();
    }

private:
    int below(qsizetype limit) { return static_cast<int>(m_random.next() % limit); }
    static QWidget* top()
    {
        return QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                 : QApplication::activeModalWidget();
    }
    QWindow* target() const { return (top() ? top() : &m_studio.window)->windowHandle(); }

    static void closeTop()
    {
        if (top())
            top()->close();
    }

    Qt::KeyboardModifiers anyModifiers()
    {
        return std::array<Qt::KeyboardModifiers, 4>{Qt::ShiftModifier, Qt::ControlModifier,
                                                    Qt::AltModifier}[std::min(below(14), 3)];
    }

    void pressKey()
    {
        constexpr std::array others{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Backspace,
                                    Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                                    Qt::Key_Space,  Qt::Key_Tab,    Qt::Key_Minus,  Qt::Key_Period};
        const int key = below(3) == 0   ? others[below(others.size())]
                        : below(4) == 0 ? Qt::Key_0 + below(10)
                                        : Qt::Key_A + below(26);
        const Qt::KeyboardModifiers modifiers = anyModifiers();
        // The press may close its window.
        const QString text = key < 128 && modifiers != Qt::ControlModifier ? QString(QChar(key).toLower()) : QString();
        for (const bool press : {true, false})
            QTest::simulateEvent(target(), press, key, modifiers, text, false);
    }

    void trigger()
    {
        if (auto* action = m_studio.window.findChild<QAction*>(m_actions[below(m_actions.size())]))
            action->trigger();
    }

    void moveMouse()
    {
        const QWidget* within = top() ? top() : below(2) == 0 ? m_studio.window.centralWidget() : &m_studio.window;
        m_mouse = below(2) == 0 ? m_mouse + QPoint(below(81) - 40, below(81) - 40)
                                : within->mapTo(within->window(),
                                                QPoint(below(within->width() + 1), below(within->height() + 1)));
        keepMouseInside();
        QTest::mouseMove(target(), m_mouse);
    }

    void keepMouseInside()
    {
        m_mouse = {std::clamp(m_mouse.x(), 1, std::max(1, target()->width() - 1)),
                   std::clamp(m_mouse.y(), 1, std::max(1, target()->height() - 1))};
    }

    void toggleButton()
    {
        keepMouseInside();
        if (const Qt::MouseButton held = std::exchange(m_held, Qt::NoButton); held != Qt::NoButton)
            QTest::mouseRelease(target(), held, anyModifiers(), m_mouse);
        else if (below(10) == 0)
            QTest::mouseDClick(target(), Qt::LeftButton, {}, m_mouse);
        else
            QTest::mousePress(target(), m_held = below(6) == 0 ? Qt::RightButton : Qt::LeftButton, anyModifiers(),
                              m_mouse);
    }

    void turnWheel()
    {
        QWheelEvent event(m_mouse, target()->mapToGlobal(m_mouse), {}, {0, below(2) == 0 ? 120 : -120}, m_held,
                          anyModifiers(), Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(target(), &event);
    }

    Studio& m_studio;
    Random m_random;
    QStringList m_actions;
    QPoint m_mouse{600, 300};
    Qt::MouseButton m_held = Qt::NoButton;
    QTimer m_impatience;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual)
    {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

private Q_SLOTS:
    void undoingAllRestoresTheFile()
    {
        constexpr int inputsPerSitting = 2500;
        const int first = setting("MONKEY_SEED", 1);
        int steps = 0;
        for (int seed = first; (seed - first) * inputsPerSitting < setting("MONKEY_INPUTS", 2 * inputsPerSitting);
             ++seed) {
            const Sandbox box;
            box.copyTree(samples);
            const QString path = QString::fromStdString(box.path(seed % 2 == 0 ? "hills.tmx" : "vault.tmx"));
            const std::string original = readFile(path.toStdString());
            Studio studio(box);
            studio.prompts.clearsHistory = false;
            // With no window manager, a panel that floats could not be brought back.
            for (QDockWidget* dock : studio.window.findChildren<QDockWidget*>())
                dock->setFeatures(QDockWidget::DockWidgetClosable);
            const QByteArray layout = studio.window.saveState();
            Monkey monkey(studio, seed);
            qInfo("Seed %d", seed);
            for (int input = 0; input < inputsPerSitting; ++input) {
                if (input % 100 == 0) {
                    monkey.letGo();
                    studio.window.show();
                    studio.window.activateWindow();
                    studio.window.restoreState(layout);
                    Replay::of(*studio.window.session().open(path)).end();
                    studio.playback().setPlaying(true);
                }
                monkey.act();
            }
            monkey.letGo();
            Replay::of(*studio.window.session().open(path)).end();
            studio.bench().finishGesture();
            steps += studio.steps();
            studio.document().goTo(0);
            QCOMPARE(studio.bytes(), original);
        }
        qInfo("%d steps were undone", steps);
        QVERIFY(steps > 10);
    }
};

namespace {
const int monkeyTest = registered<MonkeyTest>();
}

} // namespace rehearsal::test

#include "MonkeyTest.moc"
