#pragma once

#include "app/actions/Keymap.h"

class QAction;
class QKeyEvent;
class QMenuBar;

namespace rehearsal {

/// The table's actions as `QAction`s, with the keys that the keymap gives them.
class Actions final : public QObject {
    Q_OBJECT

public:
    Actions(ActionTable table, QSettings& settings);

    Keymap& keymap() { return m_keymap; }
    /// The id must be in the table.
    QAction* action(const char* id) const;

    const KeyBindings& keysOf(const char* id) const;
    /// The preview's action for a key, if it has one. Shift may be down for a dash meanwhile.
    const ActionSpec* gameAction(const QKeyEvent& event) const;

    void fill(QMenuBar& menuBar) const;
    /// Makes the keys of a context work while the focus is in `widget`.
    void attach(KeyContext context, QWidget& widget) const;
    /// Adds actions to a menu or a toolbar. A null id stands for a separator.
    void addTo(QWidget& widget, const std::vector<const char*>& ids) const;
    /// Asks each action again whether it is enabled and checked, and for its text.
    void refresh();
    /// Decides which of two actions gets the key that they share.
    void setScope(Scope scope);

Q_SIGNALS:
    void aboutToRun(bool keepsGesture);

private:
    void assignKeys();
    void add(const ActionSpec& spec);

    ActionTable m_table;
    Keymap m_keymap;
    Scope m_scope = Scope::Objects;
    /// In the order of the keymap's entries.
    std::vector<std::pair<const ActionSpec*, QAction*>> m_actions;
};

} // namespace rehearsal
