#pragma once

#include "app/window/MainWindow.h"
#include "tests/support/Fixtures.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>

namespace rehearsal::test {

/// Answers as a test tells it to, and notes what it was asked.
class ScriptedPrompts final : public Prompts {
public:
    QStringList askLevelsToOpen(const QString& /*folder*/) override { return {answer("open")}; }
    QString askWhereToSave(const QString& /*suggestion*/) override { return answer("save as"); }
    QString askWhereToWrite(const QString& title, const QString& /*suggestion*/, const QString& /*filter*/) override
    {
        return answer(title.toLower());
    }
    QStringList askFiles(const QString& title, const QString& /*folder*/, const QString& /*filter*/) override
    {
        return answer(title.toLower()).split('\n');
    }
    Others askAboutOtherLevels(const QStringList& levels, const QStringList& /*failures*/) override
    {
        return asked.append("others " + levels.join(' ')), others;
    }
    QString askWhereIs(const QString& missing) override { return answer("locate " + missing); }
    Unsaved askAboutUnsaved(const QString& name) override { return asked.append("unsaved " + name), unsaved; }
    Conflict askAboutNewer(const QStringList& paths) override
    {
        return asked.append("newer " + paths.join(' ')), conflict;
    }
    bool askAboutLosses(const QStringList& losses) override { return asked.append(losses), acceptLosses; }
    QString askName(const QString& title, const QString& /*suggestion*/) override { return answer(title.toLower()); }
    bool askToClearHistory(const QString& name) override { return asked.append("clear " + name), clearsHistory; }
    bool askToDeleteMacro(const QString& name) override { return asked.append("delete " + name), deletesMacros; }
    bool showWait(const Wait& wait) override
    {
        if (meanwhile)
            std::exchange(meanwhile, {})();
        return cancels.isEmpty() || !wait.what.startsWith(cancels);
    }
    void tellFailure(const QString& summary, const QString& cause) override { asked.append(summary + ' ' + cause); }

    std::string path;
    /// How the text of the waits to cancel begins.
    QString cancels;
    /// It is called during the next wait.
    std::function<void()> meanwhile;
    bool deletesMacros = false;
    Unsaved unsaved = Unsaved::Cancel;
    Conflict conflict = Conflict::Cancel;
    Others others = Others::Cancel;
    bool acceptLosses = false;
    bool clearsHistory = true;
    QStringList asked;

private:
    QString answer(const QString& question) { return asked.append(question), QString::fromStdString(path); }
};

void dragOver(QWidget& widget, QPoint from, QPoint to);

/// The real window, driven by real events.
class Studio {
public:
    /// Settings live in `box`, so a second studio on the same one is a restart.
    explicit Studio(const Sandbox& box);

    /// Through File > Open.
    void open(const std::string& path);
    Document& document() { return *window.session().current(); }
    const Level& level() { return document().level(); }
    CanvasView& canvas() { return *window.tabs().canvas(); }
    QAction& action(const char* id) const { return *window.findChild<QAction*>(id); }
    int steps() { return document().undoStack().index(); }
    /// What saving would write.
    std::string bytes() { return document().store().planSave(level(), document().store().path())->files.back().bytes; }

    template <typename Widget>
    Widget& find(const char* name = nullptr) const
    {
        QCoreApplication::processEvents();
        auto* found = window.findChild<Widget*>(name);
        if (!found)
            qFatal("The window has no %s %s", Widget::staticMetaObject.className(), name);
        return *found;
    }

    /// Sends keys to whatever has the focus, by way of the shortcuts.
    static void press(const char* keys);
    void type(const char* field, const QString& text) const;

    Playback& playback() { return Playback::of(document()); }
    /// Pauses the run, and takes it on by some ticks.
    void advance(int ticks);
    /// Waits until the run and the trails have caught up with the level.
    const World& settledWorld();

    // On the canvas, in the level's pixels.
    void mouseDown(Vec2 at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void mouseTo(Vec2 at);
    void mouseUp(Qt::MouseButton button = Qt::LeftButton);
    void drag(Vec2 from, Vec2 to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    /// Carries what the palette offers for a prefab to the canvas.
    void dropPrefab(const QString& name, Vec2 at);
    void dropFile(const std::string& path);
    void hover(Vec2 at);
    void doubleClick(Vec2 at);

    void clickLayer(const QString& name, int column, Qt::KeyboardModifiers modifiers = {}) const;
    /// Drags over a block of a sheet.
    void pickTiles(Cell from, Cell to, const char* sheet = "tiles") const;
    /// Clicks a button that has this name, or an action with it.
    void clickButton(const char* name) const;

    /// The notices that are shown, a line each.
    std::string posted() const;

    QString label(const char* name) const { return find<QLabel>(name).text(); }
    /// With no window manager, nothing else gives the keyboard back after a dialog or a popup.
    void backInWindow();
    /// The actions with a key that clashes, opens a menu or does not suit them.
    QStringList unusableKeys() const;
    Workbench& bench() { return document().bench(); }
    QString lastStep() { return document().undoStack().text(steps() - 1); }
    /// The clicks, drags, key chords and typed values that the functions above have sent.
    static inline int inputs = 0;

    ScriptedPrompts prompts;
    QSettings settings;
    MainWindow window;

private:
    QPoint m_mouse;
    Qt::KeyboardModifiers m_modifiers;
    QPointer<QWidget> m_grabber;
};

/// Ends one studio without asking it to quit, and then starts another with the same settings and journals.
inline void restart(std::unique_ptr<Studio>& studio, const Sandbox& box)
{
    studio.reset();
    studio = std::make_unique<Studio>(box);
}

} // namespace rehearsal::test
