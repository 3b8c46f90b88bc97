#pragma once

#include "core/tools/Inspection.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace rehearsal {

/// What edits one row of the inspector: a box, a tick or a list, with its unit or the button that fills it.
class ValueEditor final : public QWidget {
    Q_OBJECT

public:
    explicit ValueEditor(const InspectorRow& row, QWidget* parent = nullptr);
    ~ValueEditor() override;

    /// Whether `display` can show the one row in an editor that was made for the other.
    static bool suitsBoth(const InspectorRow& a, const InspectorRow& b);
    void display(const InspectorRow& row);
    /// Enters what has been typed and not yet entered.
    void settle();
    bool isHalfTyped() const;

Q_SIGNALS:
    void entered(const QString& text);
    /// The user wants to choose a file, or to click an object.
    void pickWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEditor(const InspectorRow& row);
    QWidget* makeFlags(const InspectorRow& row);
    void addHelper(QHBoxLayout& layout, const InspectorRow& row);

    /// Whether Shift+Enter starts a second line.
    bool m_isText;
    // One of these is there.
    QLineEdit* m_line = nullptr;
    QPlainTextEdit* m_lines = nullptr;
    QCheckBox* m_tick = nullptr;
    QComboBox* m_list = nullptr;
    QToolButton* m_flags = nullptr;
    QLabel* m_summary = nullptr;

    QToolButton* m_swatch = nullptr;
    QLabel* m_target = nullptr;
};

} // namespace rehearsal
