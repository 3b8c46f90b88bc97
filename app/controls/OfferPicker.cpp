#include "app/controls/OfferPicker.h"

#include "app/support/Conversions.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

namespace rehearsal {

namespace {

std::vector<Offer> offersMatching(std::vector<Offer> offers, const QString& typed)
{
    const QStringList words = typed.split(u' ');
    std::erase_if(offers, [&](const Offer& offer) {
        const QString text = translated(offer.label) + u' ' + translated(offer.help) + u' ' + toQt(offer.key);
        return !std::ranges::all_of(words,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    return offers;
}

} // namespace

OfferPicker::OfferPicker(Search search, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_search(std::move(search))
    , m_typed(new QLineEdit)
    , m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_typed->setPlaceholderText(tr("Search"));
    m_typed->setAccessibleName(tr("Search"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    connect(m_typed, &QLineEdit::textChanged, this, &OfferPicker::narrow);
    connect(m_typed, &QLineEdit::returnPressed, this, &OfferPicker::pick);
    connect(m_list, &QTreeWidget::itemClicked, this, &OfferPicker::pick);
    narrow();
    m_list->resizeColumnToContents(0);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_typed);
    layout->addWidget(m_list);
}

OfferPicker::OfferPicker(const std::vector<Offer>& offers, QWidget* parent)
    : OfferPicker(std::bind_front(offersMatching, offers), parent)
{}

void OfferPicker::showBy(const QWidget& anchor)
{
    const bool helps = m_list->topLevelItemCount() > 0 && !m_list->topLevelItem(0)->text(1).isEmpty();
    const QRect room = anchor.screen()->availableGeometry();
    QRect place(anchor.mapToGlobal(anchor.rect().bottomLeft()), QSize(helps ? 580 : 260, 320));
    if (place.bottom() > room.bottom())
        place.moveBottom(place.top() - anchor.height());
    place.moveRight(std::min(place.right(), room.right()));
    showAt(place);
}

void OfferPicker::showOver(const QWidget& window)
{
    constexpr QSize size(600, 380);
    m_list->setColumnWidth(0, size.width() / 2);
    showAt({window.mapToGlobal(QPoint((window.width() - size.width()) / 2, window.height() / 8)), size});
}

void OfferPicker::showAt(const QRect& place)
{
    setGeometry(place);
    show();
    m_typed->setFocus();
}

/// The current one is the first whose label starts with what was typed, or else the first.
void OfferPicker::narrow()
{
    const QString typed = m_typed->text().simplified();
    QTreeWidgetItem* best = nullptr;
    const auto leads = [&](const QTreeWidgetItem* item) {
        return item->text(0).startsWith(typed, Qt::CaseInsensitive);
    };
    m_list->clear();
    for (const Offer& offer : m_search(typed)) {
        auto* item = new QTreeWidgetItem(m_list, {translated(offer.label), translated(offer.help)});
        item->setData(0, Qt::UserRole, toQt(offer.key));
        item->setForeground(1, palette().placeholderText());
        item->setDisabled(!offer.available);
        if (offer.available && (!best || (leads(item) && !leads(best))))
            best = item;
    }
    if (m_list->topLevelItemCount() == 0)
        (new QTreeWidgetItem(m_list, {tr("Nothing matches. Try fewer words.")}))->setDisabled(true);
    m_list->setCurrentItem(best);
}

void OfferPicker::pick()
{
    if (const QTreeWidgetItem* item = m_list->currentItem(); item && !item->isDisabled()) {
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
