#pragma once

#include "app/actions/Keymap.h"
#include "app/preferences/KeyRecorder.h"

class QLabel;
class QPushButton;
class QTreeWidget;

namespace rehearsal {

/// Lists every action with its keys, to search, rebind, clear and reset.
class ShortcutsPage final : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutsPage(Keymap& keymap, QWidget* parent = nullptr);

private:
    QLayout* makeEditingRow();
    QWidget* makeClashRow();
    QPushButton* addButton(QLayout& row, const char* name, const QString& text, const std::function<void()>& clicked);
    /// The keymap's entry, or -1.
    qsizetype current() const;
    void filter();
    void refresh();
    /// Binds the keys, or asks what to do about a clash.
    void propose(const KeyBindings& keys);

    Keymap& m_keymap;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    KeyRecorder* m_recorder;
    QPushButton* m_clear = nullptr;
    QPushButton* m_reset = nullptr;
    QLabel* m_clashText;
    QWidget* m_clashRow = nullptr;
    QPushButton* m_replace = nullptr;
    QPushButton* m_swap = nullptr;
    KeyBindings m_proposed;
};

} // namespace rehearsal
