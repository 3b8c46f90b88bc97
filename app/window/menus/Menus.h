#pragma once

#include "app/window/MainWindow.h"
#include "app/window/menus/MenuText.h"

namespace rehearsal {

/// What the actions of the menus act on. Copies of it are captured by their functions.
class MenuContext {
public:
    using BenchAction = std::function<void(Workbench&)>;
    using BenchTest = std::function<bool(const Workbench&)>;
    /// `bench` or `activeBench`.
    using Which = Workbench& (MenuContext::*)() const;

    explicit MenuContext(MainWindow& window) : m_window(&window) {}

    MainWindow& window() const { return *m_window; }
    Session& session() const { return m_window->session(); }
    bool isOpen() const { return session().current() && m_window->activeCanvas(); }
    Document& document() const { return *session().current(); }
    /// The level's.
    Workbench& bench() const { return document().bench(); }
    /// That of the canvas that has the keyboard, which may be the one for a tile's shapes.
    Workbench& activeBench() const { return m_window->activeCanvas()->document().bench(); }

    /// Enables an action while a level is open and `able`, if it is given, says so of it.
    ActionSpec onLevel(ActionSpec spec, BenchAction run, BenchTest able = {}) const
    {
        return on(&MenuContext::bench, std::move(spec), std::move(run), std::move(able));
    }
    ActionSpec onCanvas(ActionSpec spec, BenchAction run, BenchTest able = {}) const
    {
        return on(&MenuContext::activeBench, std::move(spec), std::move(run), std::move(able));
    }

    /// Makes an action do something else while the keyboard is in the behaviour's panel.
    ActionSpec orInGraph(ActionSpec spec, std::function<void(GraphBench&)> run) const
    {
        spec.run = [*this, usual = spec.run, run = std::move(run)] {
            m_window->activeGraph() ? run(*m_window->activeGraph()) : usual();
        };
        spec.enabled = [*this, usual = spec.enabled] {
            return m_window->activeGraph() ? m_window->activeGraph()->isEditable() : usual();
        };
        return spec;
    }

    std::function<bool()> whether(Which which, BenchTest test) const
    {
        return [*this, which, test = std::move(test)] { return isOpen() && (!test || test((this->*which)())); };
    }

private:
    ActionSpec on(Which which, ActionSpec spec, BenchAction run, BenchTest able) const
    {
        spec.run = [*this, which, run = std::move(run)] { run((this->*which)()); };
        spec.enabled = whether(which, std::move(able));
        return spec;
    }

    MainWindow* m_window;
};

inline ActionGroup inSubmenu(Phrase title, ActionGroup group)
{
    for (ActionSpec& spec : group)
        spec.submenu = title;
    return group;
}

inline bool hasObjects(const Workbench& bench)
{
    return !bench.selection().empty();
}

MenuSpec fileMenu(MenuContext at);
MenuSpec editMenu(MenuContext at);
MenuSpec viewMenu(MenuContext at);
MenuSpec toolsMenu(MenuContext at);
MenuSpec levelMenu(MenuContext at);
MenuSpec layerMenu(MenuContext at);
MenuSpec objectMenu(MenuContext at);
MenuSpec behaviorMenu(MenuContext at);
MenuSpec playMenu(MenuContext at);
MenuSpec checkMenu(MenuContext at);
MenuSpec macroMenu(MenuContext at);
/// Keeps the actions for the user's macros current.
void followMacros(MenuContext at, Actions& actions);
/// Keys that are in no menu.
MenuSpec canvasKeys(MenuContext at);
MenuSpec gameKeys(MenuContext at);

/// Everything that the user can do from a menu or with a key.
inline ActionTable makeActionTable(MainWindow& window)
{
    const MenuContext at(window);
    return {fileMenu(at),     editMenu(at), viewMenu(at),  toolsMenu(at), levelMenu(at),  layerMenu(at), objectMenu(at),
            behaviorMenu(at), playMenu(at), checkMenu(at), macroMenu(at), canvasKeys(at), gameKeys(at)};
}

} // namespace rehearsal
