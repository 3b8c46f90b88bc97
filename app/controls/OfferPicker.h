#pragma once

#include "core/tools/graph/Details.h"

#include <QFrame>
#include <QKeyEvent>
#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace rehearsal {

/// A list that pops up, and narrows as the user types. It deletes itself when it closes.
class OfferPicker final : public QFrame {
    Q_OBJECT

public:
    using Search = std::function<std::vector<Offer>(const QString& typed)>;

    OfferPicker(Search search, QWidget* parent);
    /// It shows those that have all the words that were typed.
    OfferPicker(const std::vector<Offer>& offers, QWidget* parent);

    void showBy(const QWidget& anchor);
    void showOver(const QWidget& window);

Q_SIGNALS:
    void picked(const QString& key);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showAt(const QRect& place);
    void narrow();
    void pick();

    Search m_search;
    QLineEdit* m_typed;
    QTreeWidget* m_list;
};

} // namespace rehearsal
