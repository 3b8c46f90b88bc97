#include "app/graph/OfferPicker.h"

#include "app/support/Conversions.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

namespace rehearsal {

OfferPicker::OfferPicker(const std::vector<Offer>& offers, QWidget& anchor, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_search(new QLineEdit)
    , m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    for (const Offer& offer : offers) {
        auto* item = new QTreeWidgetItem(m_list, {translated(offer.label), translated(offer.help)});
        item->setData(0, Qt::UserRole, toQt(offer.key));
        item->setForeground(1, palette().placeholderText());
    }
    m_list->resizeColumnToContents(0);
    connect(m_search, &QLineEdit::textChanged, this, &OfferPicker::narrow);
    connect(m_search, &QLineEdit::returnPressed, this, &OfferPicker::pick);
    connect(m_list, &QTreeWidget::itemClicked, this, &OfferPicker::pick);
    narrow();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_search);
    layout->addWidget(m_list);

    const bool helps = std::ranges::any_of(offers, [](const Offer& offer) { return !offer.help.empty(); });
    const QRect room = anchor.screen()->availableGeometry();
    QRect place(anchor.mapToGlobal(anchor.rect().bottomLeft()), QSize(helps ? 580 : 260, 320));
    if (place.bottom() > room.bottom())
        place.moveBottom(place.top() - anchor.height());
    place.moveRight(std::min(place.right(), room.right()));
    setGeometry(place);
    show();
    m_search->setFocus();
}

/// The current one is the first whose label starts with what was typed, or else the first that has all its words.
void OfferPicker::narrow()
{
    const QString typed = m_search->text().simplified();
    const QStringList words = typed.split(u' ');
    QTreeWidgetItem* best = nullptr;
    const auto leads = [&](const QTreeWidgetItem* item) {
        return item->text(0).startsWith(typed, Qt::CaseInsensitive);
    };
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QString text = item->text(0) + u' ' + item->text(1) + u' ' + item->data(0, Qt::UserRole).toString();
        item->setHidden(
            !std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        if (!item->isHidden() && (!best || (leads(item) && !leads(best))))
            best = item;
    }
    m_list->setCurrentItem(best);
}

void OfferPicker::pick()
{
    if (const QTreeWidgetItem* item = m_list->currentItem()) {
        close();
        Q_EMIT picked(item->data(0, Qt::UserRole).toString());
    }
}

void OfferPicker::keyPressEvent(QKeyEvent* event)
{
    QTreeWidgetItem* current = m_list->currentItem();
    if (!current || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        QFrame::keyPressEvent(event);
    else if (QTreeWidgetItem* next =
                 event->key() == Qt::Key_Up ? m_list->itemAbove(current) : m_list->itemBelow(current))
        m_list->setCurrentItem(next);
}

} // namespace rehearsal
