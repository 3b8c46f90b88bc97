#pragma once

#include "app/actions/Keymap.h"
#include "app/document/Prompts.h"
#include "app/preferences/KeyRecorder.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace rehearsal {

/// Lists every action with its keys, to search, rebind, clear and reset.
class ShortcutsPage final : public QWidget {
    Q_OBJECT

public:
    ShortcutsPage(Keymap& keymap, Prompts& prompts, QWidget* parent = nullptr);

    /// Waits for an action's new shortcut.
    void edit(const QString& id);

private:
    QLayout* makeSearchRow();
    QLayout* makeEditingRow();
    QWidget* makeClashRow();
    QLayout* makeFileRow();
    /// The keymap's entry, or -1.
    qsizetype current() const;
    void filter();
    void refresh();
    /// Binds the keys, or asks what to do about a clash.
    void propose(const KeyBindings& keys);

    Keymap& m_keymap;
    Prompts& m_prompts;
    QLineEdit* m_search;
    KeyRecorder* m_keySearch;
    /// Empty unless the search is for a key that was pressed.
    KeyBinding m_soughtKey;
    QCheckBox* m_onlyChanged;
    QTreeWidget* m_list;
    KeyRecorder* m_recorder;
    QCheckBox* m_adding;
    QPushButton* m_clear = nullptr;
    QPushButton* m_reset = nullptr;
    QLabel* m_clashText;
    QWidget* m_clashRow = nullptr;
    QPushButton* m_replace = nullptr;
    QPushButton* m_swap = nullptr;
    KeyBindings m_proposed;
};

} // namespace rehearsal
