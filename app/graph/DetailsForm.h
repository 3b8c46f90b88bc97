#pragma once

#include "core/tools/graph/Details.h"

#include <QScrollArea>
#include <QWidget>

class QLabel;

namespace rehearsal {

/// Shows the rows that core lists for the selection in a graph, and passes on what is typed or picked.
/// Each field is named after its row's id.
class DetailsForm final : public QScrollArea {
    Q_OBJECT

public:
    explicit DetailsForm(QWidget* parent = nullptr);

    /// Widgets are kept for as long as the rows have the same shape, so that a click or Tab after typing is not lost.
    void setRows(std::vector<DetailRow> rows);
    /// Puts the keyboard in a row's field, or opens its list.
    void begin(const char* id);
    /// Passes on what is half typed.
    void settle();

Q_SIGNALS:
    /// The user is done with a field, by Enter or by picking.
    void finished();

private:
    void rebuild();
    QWidget* makeRow(std::size_t index);
    QWidget* makeField(std::size_t index);
    QWidget* makeTextField(std::size_t index);
    QWidget* makeButton(std::size_t index, std::size_t which);
    void showValues();
    void answer(Answer take, const QString& text);
    void offer(const std::vector<Offer>& offers, QWidget& anchor, Answer take);
    void pickColor(std::size_t index);

    std::vector<DetailRow> m_rows;
    std::vector<QWidget*> m_fields;
    QLabel* m_refusal = nullptr;
};

} // namespace rehearsal
