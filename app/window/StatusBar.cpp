#include "app/window/StatusBar.h"

#include "app/controls/Labels.h"
#include "app/support/Conversions.h"

namespace rehearsal {

namespace {

QString hintFor(Document& document, const Actions& actions)
{
    const auto key = [&](const char* id) { return actions.hintFor(id).toStdString(); };
    if (document.isLocked())
        return translated(
            say("Tools", "The history is playing, so the level cannot be edited. %1: leave.").arg(key("edit.cancel")));
    return translated(infoOf(document.bench().tool()).hint.message().arg(key("edit.confirm")).arg(key("edit.delete")));
}

} // namespace

StatusBar::StatusBar(Session& session, DocumentTabs& tabs, const Actions& actions, QWidget* parent) : QStatusBar(parent)
{
    constexpr int messageTime = 5000;
    setSizeGripEnabled(false);
    QLabel* hint = hintLabel();
    hint->setWordWrap(false);
    hint->setIndent(4);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(hint, 1);
    const auto addReading = [this](const QString& widest) {
        auto* label = new QLabel;
        // With any freedom in its size, each new text would have the whole window laid out again.
        label->setFixedSize(fontMetrics().horizontalAdvance(widest) + 16, fontMetrics().height());
        label->setAlignment(Qt::AlignCenter);
        addPermanentWidget(label);
        return label;
    };
    QLabel* cell = addReading(tr("Tile %1, %2").arg(-10000).arg(-10000));
    QLabel* zoom = addReading(tr("%1%").arg(3200));

    const auto refresh = [&session, &tabs, &actions, hint, zoom] {
        hint->setText(session.current() ? hintFor(*session.current(), actions) : QString());
        hint->setToolTip(plainTooltip(hint->text()));
        zoom->setText(session.current() && tabs.canvas() ? tr("%1%").arg(std::round(tabs.canvas()->zoom() * 100))
                                                         : QString());
    };
    connect(&tabs, &DocumentTabs::viewChanged, this, refresh);
    connect(&actions.keymap(), &Keymap::changed, this, refresh);
    connect(&session, &Session::currentChanged, this, refresh);
    connect(&session, &Session::opened, this, [this, refresh](const Document* document) {
        connect(document, &Document::choiceChanged, this, refresh);
        connect(document, &Document::titleChanged, this, refresh);
        for (const auto signal : {&Document::refused, &Document::noticed})
            connect(document, signal, this,
                    [this](const QString& text) { showMessage(text.left(1).toUpper() + text.mid(1), messageTime); });
    });
    connect(&session, &Session::saved, this,
            [this](const Document* document) { showMessage(tr("Saved %1").arg(document->path()), messageTime); });
    connect(&tabs, &DocumentTabs::hovered, this, [cell](std::optional<Cell> at) {
        cell->setText(at ? tr("Tile %1, %2").arg(at->x).arg(at->y) : QString());
    });
}

} // namespace rehearsal
