#include "app/preferences/ShortcutsPage.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QSignalBlocker>
#include <QTreeWidget>

namespace rehearsal {

ShortcutsPage::ShortcutsPage(Keymap& keymap, Prompts& prompts, QWidget* parent)
    : QWidget(parent)
    , m_keymap(keymap)
    , m_prompts(prompts)
    , m_search(new QLineEdit)
    , m_keySearch(new KeyRecorder)
    , m_onlyChanged(new QCheckBox(tr("Only changed")))
    , m_list(new QTreeWidget)
    , m_recorder(new KeyRecorder)
    , m_adding(new QCheckBox(tr("Keep the others")))
    , m_clashText(warningLabel())
{
    m_list->setObjectName("shortcuts");
    m_list->setAccessibleName(tr("Actions"));
    m_list->setHeaderLabels({tr("Action"), tr("Menu"), tr("Shortcuts")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSearchRow());
    layout->addWidget(m_list, 1);
    layout->addLayout(makeEditingRow());
    layout->addWidget(makeClashRow());
    layout->addLayout(makeFileRow());

    connect(m_list, &QTreeWidget::itemActivated, m_recorder, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutsPage::refresh);
    connect(&keymap, &Keymap::changed, this, &ShortcutsPage::refresh);
    setFocusProxy(m_search);
    refresh();
    filter();
}

void ShortcutsPage::edit(const QString& id)
{
    m_search->clear();
    m_onlyChanged->setChecked(false);
    m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(m_keymap.indexOf(id))));
    m_recorder->setFocus();
}

QLayout* ShortcutsPage::makeSearchRow()
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search by name"));
    m_search->setClearButtonEnabled(true);
    m_keySearch->setObjectName("keySearch");
    m_keySearch->setPlaceholderText(tr("Or click here and press a key"));
    m_onlyChanged->setObjectName("onlyChanged");
    auto* row = new QHBoxLayout;
    for (QLineEdit* box : std::initializer_list<QLineEdit*>{m_search, m_keySearch}) {
        box->setAccessibleName(box->placeholderText());
        row->addWidget(box, 1);
    }
    row->addWidget(m_onlyChanged);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_soughtKey = {};
        filter();
    });
    connect(m_search, &QLineEdit::returnPressed, m_recorder, qOverload<>(&QWidget::setFocus));
    connect(m_keySearch, &KeyRecorder::recorded, this, [this](const KeyBinding& key) {
        // In the search box, so that its button clears it.
        m_search->setText(key.text());
        m_soughtKey = key;
        filter();
    });
    connect(m_onlyChanged, &QCheckBox::toggled, this, &ShortcutsPage::filter);
    return row;
}

QLayout* ShortcutsPage::makeEditingRow()
{
    m_recorder->setPlaceholderText(tr("Click here, then press a key or button"));
    m_recorder->setToolTip(tr("Takes a key, an extra mouse button or a turn of the wheel"));
    m_recorder->setAccessibleName(tr("New shortcut"));
    m_adding->setObjectName("adding");
    m_adding->setToolTip(tr("Adds the shortcut to those that the action has"));
    auto* chord = new QCheckBox(tr("Chord"));
    chord->setObjectName("chord");
    chord->setToolTip(tr("Two keys, one after the other"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_recorder, 1);
    row->addWidget(chord);
    row->addWidget(m_adding);
    m_clear = addButton(*row, "clear", tr("Clear"), [this] { propose({}); });
    m_reset = addButton(*row, "reset", tr("Reset"), [this] { propose(m_keymap.entries()[current()].defaults); });
    connect(chord, &QCheckBox::toggled, m_recorder, &KeyRecorder::setChord);
    for (const QCheckBox* option : {chord, m_adding})
        connect(option, &QCheckBox::clicked, m_recorder, qOverload<>(&QWidget::setFocus));
    connect(m_recorder, &KeyRecorder::recorded, this, [this](const KeyBinding& key) {
        KeyBindings keys = m_adding->isChecked() ? m_keymap.entries()[current()].keys : KeyBindings();
        keys.removeIf([&](const KeyBinding& old) { return old.overlaps(key); });
        // Shift alone is mostly the start of a shortcut that never came.
        if (!key.strokes[0].isModifier() || m_keymap.entries()[current()].inPreview)
            propose(keys << key);
    });
    return row;
}

QLayout* ShortcutsPage::makeFileRow()
{
    const QString kinds = tr("Keymaps (*.json)");
    const auto tell = [this](const Result<>& outcome, const QString& summary) {
        if (!outcome)
            m_prompts.tellFailure(summary, translated(outcome.error()));
    };
    auto* row = new QHBoxLayout;
    addButton(*row, "importKeys", tr("Import…"), [this, kinds, tell] {
        if (const QStringList paths = m_prompts.askFiles(tr("Import Shortcuts"), {}, kinds); !paths.isEmpty())
            tell(m_keymap.importFrom(paths[0]), tr("The shortcuts stay as they were."));
    });
    addButton(*row, "exportKeys", tr("Export…"), [this, kinds, tell] {
        const QString path = m_prompts.askWhereToWrite(tr("Export Shortcuts"),
                                                       QDir::home().filePath(QStringLiteral("keymap.json")), kinds);
        if (!path.isEmpty())
            tell(m_keymap.exportTo(path), tr("The shortcuts were not exported."));
    });
    row->addStretch();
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
        const bool found =
            m_soughtKey.strokes.isEmpty()
                ? std::ranges::all_of(words,
                                      [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); })
                : m_soughtKey.overlaps(entry.keys);
        item->setHidden(!found || (m_onlyChanged->isChecked() && entry.keys == entry.defaults));
        first = first || item->isHidden() ? first : item;
    }
    m_list->setCurrentItem(first);
    refresh();
}

void ShortcutsPage::refresh()
{
    // Macros come and go.
    if (m_list->topLevelItemCount() != m_keymap.entries().size()) {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        while (m_list->topLevelItemCount() < m_keymap.entries().size())
            m_list->addTopLevelItem(new QTreeWidgetItem);
    }
    for (int row = 0; const Keymap::Entry& entry : m_keymap.entries()) {
        QFont changed = font();
        changed.setBold(entry.keys != entry.defaults);
        QTreeWidgetItem* item = m_list->topLevelItem(row++);
        item->setText(0, entry.name);
        item->setText(1, entry.menu);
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
    QString refusal;
    for (const KeyBinding& key : keys) {
        if (const Result<> fit = Keymap::checkFits(m_keymap.entries()[current()], key); !fit)
            refusal = tr("%1.").arg(translated(fit.error()));
    }
    if (const QString menu = keys.isEmpty() ? QString() : m_keymap.menuOpenedBy(keys.last()); !menu.isEmpty())
        refusal = tr("%1 opens the %2 menu.").arg(KeyBinding{keys.last().strokes.mid(0, 1)}.text(), menu);
    QStringList others;
    KeyBindings used;
    for (const qsizetype other : m_keymap.clashes(current(), keys)) {
        others.append(m_keymap.entries()[other].name);
        std::ranges::copy_if(m_keymap.entries()[other].keys, std::back_inserter(used),
                             [&](const KeyBinding& key) { return key.overlaps(keys) && !used.contains(key); });
    }
    m_list->setFocus();
    if (refusal.isEmpty() && others.isEmpty()) {
        m_keymap.bind(current(), keys);
        return;
    }
    m_proposed = keys;
    m_recorder->setText(textOf(keys));
    m_clashText->setText(refusal.isEmpty()
                             ? tr("%1 is already used by %2.").arg(textOf(used), locale().createSeparatedList(others))
                             : refusal);
    m_replace->setVisible(refusal.isEmpty());
    m_swap->setVisible(refusal.isEmpty());
    m_clashRow->show();
}

} // namespace rehearsal
