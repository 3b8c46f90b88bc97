#pragma once

#include "app/window/DialogPrompts.h"
#include "app/window/MainWindow.h"
#include "app/window/Theme.h"

#include <QApplication>
#include <QDir>
#include <QMouseEvent>
#include <QTemporaryDir>

namespace rehearsal::bench {

/// Qt with no display, in a folder of its own.
class OffscreenProgram {
public:
    OffscreenProgram(int& argc, char** argv)
    {
        QDir::setCurrent(m_folder.path());
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("XDG_RUNTIME_DIR", m_folder.path().toLocal8Bit());
        m_application.emplace(argc, argv);
        applyTheme();
    }

private:
    QTemporaryDir m_folder;
    std::optional<QApplication> m_application;
};

/// The real window on a level. It times each input up to the finished repaint.
struct TimedWindow {
    explicit TimedWindow(const QString& level)
    {
        window.resize(1920, 1080);
        window.show();
        window.activateWindow();
        window.session().open(level);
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
    void mouse(QEvent::Type type, QPoint offset, Qt::MouseButton button, Qt::MouseButtons held)
    {
        timed([&] { sendMouse(type, offset, button, held); });
    }

    void sendMouse(QEvent::Type type, QPoint offset, Qt::MouseButton button, Qt::MouseButtons held)
    {
        QWidget* view = canvas().viewport();
        const QPoint at = view->rect().center() + offset;
        QMouseEvent event(type, at, view->mapToGlobal(at), button, held, {});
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
