#pragma once

#include "core/tools/Inspection.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace rehearsal {

/// The box, tick or list that edits one row of the inspector, with its unit.
class ValueEditor final : public QWidget {
    Q_OBJECT

public:
    explicit ValueEditor(const InspectorRow& row, QWidget* parent = nullptr);
    ~ValueEditor() override;

    /// The row must be of the same kind as the one that this was made for.
    void display(const InspectorRow& row);

Q_SIGNALS:
    void entered(const QString& text);

private:
    // One of these is there.
    QLineEdit* m_line = nullptr;
    QCheckBox* m_tick = nullptr;
    QComboBox* m_list = nullptr;
};

} // namespace rehearsal
