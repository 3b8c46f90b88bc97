#include "tests/app/window/Studio.h"

#include "app/panels/LayersPanel.h"
#include "app/panels/PrefabsPanel.h"
#include "app/support/Conversions.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTreeWidget>

namespace rehearsal::test {

Studio::Studio(const Sandbox& box)
    : settings(toQt(box.path("settings.ini")), QSettings::IniFormat)
    , window(prompts, settings)
{
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window does not become active");
}

void Studio::open(const std::string& path)
{
    prompts.path = path;
    press("Ctrl+O");
    prompts.asked.removeOne("open");
}

void Studio::press(const char* keys)
{
    for (const QString& key : QString(keys).split(", ")) {
        QTest::keySequence(QGuiApplication::focusWindow(), QKeySequence(key));
        QCoreApplication::processEvents();
    }
}

void Studio::type(const char* field, const QString& text) const
{
    auto& line = find<QLineEdit>(field);
    QTest::mouseClick(&line, Qt::LeftButton);
    line.setFocus();
    press("Ctrl+A");
    QTest::keyClicks(&line, text);
    press("Return");
}

void Studio::mouseDown(Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    canvas().setFocus();
    m_grabber = canvas().viewport();
    m_mouse = canvas().mapFromScene(toQt(at));
    QTest::mousePress(m_grabber, button, modifiers, m_mouse);
}

void Studio::mouseTo(Vec2 at)
{
    m_mouse = canvas().mapFromScene(toQt(at));
    QMouseEvent event(QEvent::MouseMove, m_mouse, m_grabber->mapToGlobal(m_mouse), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(m_grabber, &event);
}

void Studio::mouseUp(Qt::MouseButton button)
{
    QTest::mouseRelease(m_grabber, button, {}, m_mouse);
    QCoreApplication::processEvents();
}

void Studio::drag(Vec2 from, Vec2 to, Qt::MouseButton button)
{
    mouseDown(from, button);
    mouseTo((from + to) / 2);
    mouseTo(to);
    mouseUp(button);
}

void Studio::click(Vec2 at, Qt::KeyboardModifiers modifiers)
{
    mouseDown(at, Qt::LeftButton, modifiers);
    mouseUp();
}

void Studio::dropPrefab(const QString& name, Vec2 at)
{
    const auto* list = find<PrefabsPanel>().findChild<QListWidget*>();
    const std::unique_ptr<QMimeData> carried(
        list->model()->mimeData({list->indexFromItem(list->findItems(name, Qt::MatchExactly).at(0))}));
    const QPoint point = canvas().mapFromScene(toQt(at));
    QDragEnterEvent enter(point, Qt::CopyAction, carried.get(), Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, carried.get(), Qt::LeftButton, {});
    QApplication::sendEvent(canvas().viewport(), &enter);
    QApplication::sendEvent(canvas().viewport(), &drop);
    QCoreApplication::processEvents();
}

void Studio::clickLayer(const QString& name, int column) const
{
    const auto* tree = find<LayersPanel>().findChild<QTreeWidget*>();
    const QModelIndex index = tree->indexFromItem(tree->findItems(name, Qt::MatchRecursive).at(0), column);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(index).center());
}

} // namespace rehearsal::test
