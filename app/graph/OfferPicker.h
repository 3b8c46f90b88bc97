#pragma once

#include "core/tools/graph/Details.h"

#include <QFrame>
#include <QKeyEvent>
#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace rehearsal {

/// A list that pops up by a widget, and narrows as the user types. It deletes itself when it closes.
class OfferPicker final : public QFrame {
    Q_OBJECT

public:
    OfferPicker(const std::vector<Offer>& offers, QWidget& anchor, QWidget* parent);

Q_SIGNALS:
    void picked(const QString& key);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow();
    void pick();

    QLineEdit* m_search;
    QTreeWidget* m_list;
};

} // namespace rehearsal
