#include "tests/app/window/Studio.h"

#include "app/panels/LayersPanel.h"
#include "app/panels/PrefabsPanel.h"
#include "app/panels/TileSheet.h"
#include "app/panels/ValueEditor.h"
#include "app/support/Conversions.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTreeWidget>
#include <QUrl>

namespace rehearsal::test {

Studio::Studio(const Sandbox& box)
    : settings(toQt(box.path("settings.ini")), QSettings::IniFormat)
    , window(prompts, settings, toQt(box.path("data")))
{
    window.resize(1366, 768);
    window.show();
    backInWindow();
}

void Studio::backInWindow()
{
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
        ++inputs;
        QTest::keySequence(QGuiApplication::focusWindow(), QKeySequence(key));
        QCoreApplication::processEvents();
    }
}

void Studio::type(const char* field, const QString& text) const
{
    auto& line = find<QLineEdit>(field);
    // The click and the value count one each, and so does scrolling to the box.
    inputs += line.visibleRegion().isEmpty() ? 3 : 2;
    line.clearFocus();
    QTest::mouseClick(&line, Qt::LeftButton);
    line.setFocus(Qt::MouseFocusReason);
    QCoreApplication::processEvents();
    // The inspector's boxes select their text by themselves.
    if (!qobject_cast<ValueEditor*>(line.parent()))
        line.selectAll();
    QTest::keyClicks(&line, text);
    QTest::keyClick(&line, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void Studio::advance(int ticks)
{
    playback().setPlaying(false);
    for (; ticks > 0; --ticks)
        playback().steer(&Pilot::step);
}

const World& Studio::settledWorld()
{
    if (!QTest::qWaitFor([this] { return !playback().isStale() && !Foresight::of(document()).isStale(); }, 30'000))
        qFatal("The run does not catch up");
    return *playback().world();
}

void Studio::mouseDown(Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    ++inputs;
    canvas().setFocus();
    m_grabber = canvas().viewport();
    m_mouse = canvas().mapFromScene(toQt(at));
    m_modifiers = modifiers;
    QTest::mousePress(m_grabber, button, modifiers, m_mouse);
}

void Studio::mouseTo(Vec2 at)
{
    m_mouse = canvas().mapFromScene(toQt(at));
    QMouseEvent event(QEvent::MouseMove, m_mouse, m_grabber->mapToGlobal(m_mouse), Qt::NoButton, Qt::LeftButton,
                      m_modifiers);
    QApplication::sendEvent(m_grabber, &event);
}

void Studio::mouseUp(Qt::MouseButton button)
{
    QTest::mouseRelease(m_grabber, button, {}, m_mouse);
    QCoreApplication::processEvents();
}

void Studio::drag(Vec2 from, Vec2 to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    mouseDown(from, button, modifiers);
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
    inputs +=
        list->viewport()->rect().contains(list->visualItemRect(list->findItems(name, Qt::MatchExactly).at(0)).center())
            ? 1
            : 2;
    const QPoint point = canvas().mapFromScene(toQt(at));
    QDragEnterEvent enter(point, Qt::CopyAction, carried.get(), Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, carried.get(), Qt::LeftButton, {});
    QApplication::sendEvent(canvas().viewport(), &enter);
    QApplication::sendEvent(canvas().viewport(), &drop);
    QCoreApplication::processEvents();
}

void Studio::dropFile(const std::string& path)
{
    ++inputs;
    QMimeData carried;
    carried.setUrls({QUrl::fromLocalFile(toQt(path))});
    QDragEnterEvent enter(QPoint(), Qt::CopyAction, &carried, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &carried, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    QCoreApplication::processEvents();
}

void Studio::hover(Vec2 at)
{
    const QPoint point = canvas().mapFromScene(toQt(at));
    QMouseEvent event(QEvent::MouseMove, point, canvas().viewport()->mapToGlobal(point), Qt::NoButton, {}, {});
    QApplication::sendEvent(canvas().viewport(), &event);
}

void Studio::doubleClick(Vec2 at)
{
    click(at);
    QTest::mouseDClick(canvas().viewport(), Qt::LeftButton, {}, m_mouse);
    mouseUp();
}

void Studio::pickTiles(Cell from, Cell to, const char* sheet) const
{
    ++inputs;
    const auto& tiles = find<TileSheet>(sheet);
    dragOver(*tiles.widget(), tiles.rectOf(from).center(), tiles.rectOf(to).center());
}

void Studio::clickButton(const char* name) const
{
    ++inputs;
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible()
            && (button->objectName() == name || button->actions().contains(window.findChild<QAction*>(name)))) {
            QTest::mouseClick(button, Qt::LeftButton);
            QCoreApplication::processEvents();
            return;
        }
    }
    qFatal("The window shows no button %s", name);
}

std::string Studio::posted() const
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    std::string lines;
    for (const QLabel* label : window.findChildren<QLabel*>("posted"))
        lines += label->isVisible() ? label->text().toStdString() + '\n' : "";
    return lines;
}

void dragOver(QWidget& widget, QPoint from, QPoint to)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &move);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    QCoreApplication::processEvents();
}

void Studio::clickLayer(const QString& name, int column, Qt::KeyboardModifiers modifiers) const
{
    ++inputs;
    const auto* tree = find<LayersPanel>().findChild<QTreeWidget*>();
    const QModelIndex index = tree->indexFromItem(tree->findItems(name, Qt::MatchRecursive).at(0), column);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, modifiers, tree->visualRect(index).center());
}

QStringList Studio::unusableKeys() const
{
    const Keymap& keymap = find<Actions>().keymap();
    QStringList ids;
    for (qsizetype index = 0; const Keymap::Entry& entry : keymap.entries()) {
        const auto works = [&](const KeyBinding& key) {
            return !key.strokes.isEmpty() && keymap.menuOpenedBy(key).isEmpty() && Keymap::checkFits(entry, key);
        };
        if (!keymap.clashes(index++, entry.keys).isEmpty() || !std::ranges::all_of(entry.keys, works))
            ids.append(entry.id);
    }
    return ids;
}

} // namespace rehearsal::test
