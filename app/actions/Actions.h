#pragma once

#include "app/actions/Keymap.h"

#include <QPointer>
#include <QWidget>

class QAction;
class QMenu;
class QMenuBar;

namespace rehearsal {

/// The table's actions as `QAction`s, with the keys that the keymap gives them.
class Actions final : public QObject {
    Q_OBJECT

public:
    /// How far a binding goes towards an action.
    struct Match {
        const ActionSpec* spec = nullptr;
        /// Whether it is only the beginning of a chord.
        bool partial = false;
    };

    Actions(ActionTable table, const QString& keymapFile);

    Keymap& keymap() { return m_keymap; }
    const Keymap& keymap() const { return m_keymap; }
    /// The id must be in the table.
    QAction* action(std::string_view id) const;
    /// Replaces the last group of the menu that has the action `neighbour`.
    void setLastGroup(std::string_view neighbour, ActionGroup group);

    const KeyBindings& keysOf(std::string_view id) const;
    /// The first of its keys for a hint, or if it has none its name.
    QString hintFor(std::string_view id) const;
    /// The preview's action for a key, if it has one. Shift may be down for a dash meanwhile.
    const ActionSpec* gameAction(const QKeyEvent& event) const;
    /// Among the other actions, as their keys stand while the input goes to `target`.
    Match match(const KeyBinding& pressed, const QWidget& target) const;
    bool isCanvas(const QWidget& widget) const;

    void fill(QMenuBar& menuBar);
    /// Makes the keys for the canvas work while the focus is in `widget`.
    void attachCanvas(QWidget& widget) const;
    /// Adds actions to a menu or a toolbar. A null id stands for a separator.
    void addTo(QWidget& widget, const std::vector<const char*>& ids) const;
    /// Asks each action again whether it is enabled and checked, and for its text.
    void refresh();
    /// Decides which of two actions gets the key that they share.
    void setScope(Scope scope);

Q_SIGNALS:
    void aboutToRun(bool keepsGesture);

private:
    struct Live {
        const ActionSpec* spec = nullptr;
        QAction* action = nullptr;
        /// Those of its keys that run it now.
        KeyBindings keys;
    };

    void listActions();
    QAction* makeAction(const ActionSpec& spec);
    void assignKeys();
    void yieldMnemonics();

    ActionTable m_table;
    Keymap m_keymap;
    Scope m_scope = Scope::Objects;
    /// In the order of the keymap's entries.
    std::vector<Live> m_actions;
    /// In the order of the table. Null for what is not in the menu bar.
    QList<QMenu*> m_menus;
    mutable QList<QPointer<QWidget>> m_canvases;
};

} // namespace rehearsal
