#pragma once

#include "app/window/DialogPrompts.h"
#include "app/window/MainWindow.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <ctime>

namespace rehearsal::bench {

inline double quantile(std::vector<double> times, double part)
{
    std::ranges::sort(times);
    return times.at(static_cast<std::size_t>(part * static_cast<double>(times.size() - 1)));
}

/// The real window on a level. It times each input up to the finished repaint.
struct TimedWindow {
    explicit TimedWindow(const QString& level)
    {
        window.resize(1920, 1080);
        window.show();
        if (!level.isEmpty())
            window.session().open(level);
        // With no window manager, nothing else gives the keyboard back after the dialog of a long opening.
        window.activateWindow();
    }

    /// The object list, the inspector, the minimap, the preview and the problems, all at once.
    void showAllPanels()
    {
        window.addDockWidget(Qt::RightDockWidgetArea, window.findChild<QDockWidget*>("panel.minimap"));
        for (const char* id : {"panel.objects", "panel.inspector", "panel.minimap", "panel.preview", "panel.problems"})
            window.panels().show(id);
    }

    void press(const char* keys) { QTest::keySequence(window.windowHandle(), QKeySequence(keys)); }

    /// The time to the repaint, and then that of all that the window puts off for up to 0.4 s, in milliseconds.
    double settled(const std::function<void()>& input)
    {
        constexpr double idlePass = 0.5;
        timed(input);
        double sum = times.back();
        for (const QDeadlineTimer end(400); !end.hasExpired(); QThread::msleep(1)) {
            timed([] {});
            sum += times.back() > idlePass ? times.back() : 0;
        }
        return sum;
    }

    /// As `settled`, and also the longest time in which the window took no event.
    std::pair<double, double> settledAndStalled(const std::function<void()>& input)
    {
        QElapsedTimer sinceBeat;
        sinceBeat.start();
        qint64 longest = 0;
        QTimer beat;
        QObject::connect(&beat, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
        beat.start(1);
        const double whole = settled(input);
        return {whole, longest};
    }

    /// For an answer that comes from another thread.
    static void until(const std::function<bool()>& isThere)
    {
        while (!isThere())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    /// Waits for the other threads to finish what they are at.
    void rest()
    {
        constexpr std::clock_t idle = CLOCKS_PER_SEC / 25;
        for (std::clock_t before = -idle; std::clock() - before >= idle; QTest::qWait(200))
            before = std::clock();
    }

    CanvasView& canvas() { return *window.tabs().canvas(); }
    Workbench& bench() { return canvas().document().bench(); }

    void timed(const std::function<void()>& input)
    {
        QElapsedTimer clock;
        clock.start();
        input();
        // Panels follow by way of timers, and a repaint is an event after those.
        for (int pass = 0; pass < 3; ++pass)
            QCoreApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }

    /// `offset` is from the middle of the canvas.
    void mouse(QEvent::Type type, QPoint offset, Qt::MouseButton button, Qt::MouseButtons held,
               Qt::KeyboardModifiers modifiers = {})
    {
        timed([&] { sendMouse(type, offset, button, held, modifiers); });
    }

    void sendMouse(QEvent::Type type, QPoint offset, Qt::MouseButton button, Qt::MouseButtons held,
                   Qt::KeyboardModifiers modifiers = {})
    {
        QWidget* view = canvas().viewport();
        const QPoint at = view->rect().center() + offset;
        QMouseEvent event(type, at, view->mapToGlobal(at), button, held, modifiers);
        QCoreApplication::sendEvent(view, &event);
    }

    DialogPrompts prompts;
    QTemporaryDir data;
    QSettings settings{"settings.ini", QSettings::IniFormat};
    MainWindow window{prompts, settings, QDir(data.path())};
    /// In milliseconds.
    std::vector<double> times;
};

} // namespace rehearsal::bench
