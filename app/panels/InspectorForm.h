#pragma once

#include "app/panels/ValueEditor.h"

#include <QLabel>

class QBoxLayout;
class QVBoxLayout;

namespace rehearsal {

/// The inspector's rows as widgets. A row is named by its position.
class InspectorForm final : public QWidget {
    Q_OBJECT

public:
    /// `blanks` are what can be added to a list.
    InspectorForm(const std::vector<InspectorRow>& rows, std::vector<Property> blanks);

    /// Whether a form that was made for some rows can show the others.
    static bool suitsBoth(const std::vector<InspectorRow>& a, const std::vector<InspectorRow>& b);
    void display(const std::vector<InspectorRow>& rows);
    /// Null for the heading of a card.
    ValueEditor* editorAt(std::size_t row) const { return m_editors[row]; }
    /// Shows why a value was refused, right below its row. With no text it goes away.
    QWidget* refuse(std::size_t row, const QString& reason);

Q_SIGNALS:
    void entered(std::size_t row, const QString& text);
    void pickWanted(std::size_t row);
    /// For a card, that is its component.
    void clearWanted(std::size_t row);
    void applyWanted(std::size_t row);
    void appendWanted(std::size_t row, const rehearsal::Property& blank);

private:
    void addHeading(const InspectorRow& row, std::size_t index);
    void addRow(QBoxLayout& line, const InspectorRow& row, std::size_t index, int labelWidth);
    void addButtons(QBoxLayout& line, const InspectorRow& row, std::size_t index);

    std::vector<Property> m_blanks;
    QVBoxLayout* m_lines;
    std::vector<ValueEditor*> m_editors;
    std::vector<QWidget*> m_lineOfRow;
    QLabel* m_refusal;
};

} // namespace rehearsal
