#include "app/preferences/ShortcutsPage.h"

#include "app/controls/Labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace rehearsal {

ShortcutsPage::ShortcutsPage(Keymap& keymap, QWidget* parent)
    : QWidget(parent)
    , m_keymap(keymap)
    , m_search(new QLineEdit)
    , m_list(new QTreeWidget)
    , m_recorder(new KeyRecorder)
    , m_clashText(warningLabel())
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search by action or key"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Actions"));
    m_list->setHeaderLabels({tr("Action"), tr("Menu"), tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const Keymap::Entry& entry : keymap.entries())
        m_list->addTopLevelItem(new QTreeWidgetItem({entry.name, entry.menu}));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addLayout(makeEditingRow());
    layout->addWidget(makeClashRow());

    connect(m_search, &QLineEdit::textChanged, this, &ShortcutsPage::filter);
    connect(m_search, &QLineEdit::returnPressed, m_recorder, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::itemActivated, m_recorder, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutsPage::refresh);
    connect(m_recorder, &KeyRecorder::recorded, this, [this](const KeyBinding& key) { propose({key}); });
    connect(&keymap, &Keymap::changed, this, &ShortcutsPage::refresh);
    setFocusProxy(m_search);
    filter();
}

QPushButton* ShortcutsPage::addButton(QLayout& row, const char* name, const QString& text,
                                      const std::function<void()>& clicked)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, clicked);
    row.addWidget(button);
    return button;
}

QLayout* ShortcutsPage::makeEditingRow()
{
    m_recorder->setPlaceholderText(tr("Click here and press the new shortcut"));
    m_recorder->setAccessibleName(tr("New shortcut"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_recorder, 1);
    m_clear = addButton(*row, "clear", tr("Clear"), [this] { propose({}); });
    m_reset = addButton(*row, "reset", tr("Reset"), [this] { propose(m_keymap.entries()[current()].defaults); });
    addButton(*row, "resetAll", tr("Reset All"), [this] { m_keymap.resetAll(); });
    return row;
}

QWidget* ShortcutsPage::makeClashRow()
{
    m_clashText->setObjectName("clash");
    m_clashRow = new QWidget;
    auto* row = new QHBoxLayout(m_clashRow);
    row->setContentsMargins({});
    row->addWidget(m_clashText, 1);
    m_replace = addButton(*row, "replace", tr("Replace"), [this] { m_keymap.bind(current(), m_proposed); });
    m_replace->setToolTip(tr("The other action loses the shortcut"));
    m_swap =
        addButton(*row, "swap", tr("Swap"), [this] { m_keymap.bind(current(), m_proposed, Keymap::Resolution::Swap); });
    m_swap->setToolTip(tr("The other action gets this one's shortcut"));
    addButton(*row, "cancel", tr("Cancel"), [this] { refresh(); });
    return m_clashRow;
}

qsizetype ShortcutsPage::current() const
{
    return m_list->indexOfTopLevelItem(m_list->currentItem());
}

void ShortcutsPage::filter()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; const Keymap::Entry& entry : m_keymap.entries()) {
        const QString text = QStringList{entry.name, entry.menu, textOf(entry.keys)}.join(u' ');
        QTreeWidgetItem* item = m_list->topLevelItem(row++);
        item->setHidden(
            !std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        first = first || item->isHidden() ? first : item;
    }
    m_list->setCurrentItem(first);
    refresh();
}

void ShortcutsPage::refresh()
{
    for (int row = 0; const Keymap::Entry& entry : m_keymap.entries()) {
        QFont changed = font();
        changed.setBold(entry.keys != entry.defaults);
        QTreeWidgetItem* item = m_list->topLevelItem(row++);
        item->setText(2, textOf(entry.keys));
        item->setFont(0, changed);
        item->setFont(2, changed);
    }
    const Keymap::Entry entry = m_keymap.entries().value(current());
    m_recorder->setEnabled(current() >= 0);
    m_recorder->clear();
    m_clear->setEnabled(!entry.keys.isEmpty());
    m_reset->setEnabled(entry.keys != entry.defaults);
    m_clashRow->hide();
}

void ShortcutsPage::propose(const KeyBindings& keys)
{
    // A menu's action cannot have Shift alone, which is then just the start of a shortcut that never came.
    if (keys.contains(KeyBinding{{}, Qt::Key_Shift}) && !m_keymap.entries()[current()].inPreview)
        return;
    const QString menu = keys.isEmpty() ? QString() : m_keymap.menuOpenedBy(keys[0]);
    QStringList others;
    for (const qsizetype other : m_keymap.clashes(current(), keys))
        others.append(m_keymap.entries()[other].name);
    m_list->setFocus();
    if (menu.isEmpty() && others.isEmpty()) {
        m_keymap.bind(current(), keys);
        return;
    }
    m_proposed = keys;
    m_recorder->setText(textOf(keys));
    m_clashText->setText(menu.isEmpty()
                             ? tr("%1 is already used by %2.").arg(textOf(keys), locale().createSeparatedList(others))
                             : tr("%1 opens the %2 menu.").arg(textOf(keys), menu));
    m_replace->setVisible(menu.isEmpty());
    m_swap->setVisible(menu.isEmpty());
    m_clashRow->show();
}

} // namespace rehearsal
