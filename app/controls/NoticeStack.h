#pragma once

#include "app/controls/NoticeStrip.h"
#include "app/document/NoticeBoard.h"

#include <QVBoxLayout>

namespace rehearsal {

/// Shows a board's notices, one below the other.
class NoticeStack final : public QWidget {
    Q_OBJECT

public:
    explicit NoticeStack(NoticeBoard& board, QWidget* parent = nullptr) : QWidget(parent), m_board(board)
    {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(1);
        // Later, since a notice's own button may be what withdraws it.
        connect(&board, &NoticeBoard::changed, this, &NoticeStack::refresh, Qt::QueuedConnection);
        refresh();
    }

private:
    void refresh()
    {
        // A deleted checkout would otherwise bury the canvas.
        constexpr std::size_t mostShown = 3;
        for (NoticeStrip* old : findChildren<NoticeStrip*>()) {
            // Or one that the layout was about to show would come up as a window.
            old->hide();
            old->setParent(nullptr);
            old->deleteLater();
        }
        const std::span all(m_board.notices());
        for (const Notice& notice : all.first(std::min(all.size(), mostShown))) {
            auto* strip = new NoticeStrip(notice.icon, this);
            strip->text().setObjectName("posted");
            strip->text().setText(notice.text);
            for (const Notice::Choice& choice : notice.choices)
                strip->addChoice(choice.id, choice.label, choice.run);
            connect(strip, &NoticeStrip::dismissed, this,
                    [this, notice] { notice.dismissed ? notice.dismissed() : m_board.withdraw(notice.key); });
            layout()->addWidget(strip);
        }
        setHidden(all.empty());
    }

    NoticeBoard& m_board;
};

} // namespace rehearsal
