#include "app/actions/Actions.h"

#include "app/actions/Icons.h"
#include "app/support/Conversions.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace rehearsal {

Actions::Actions(ActionTable table, QSettings& settings) : m_table(std::move(table)), m_keymap(m_table, settings)
{
    for (const MenuSpec& menu : m_table) {
        for (const ActionGroup& group : menu.groups) {
            for (const ActionSpec& spec : group)
                add(spec);
        }
    }
    connect(&m_keymap, &Keymap::changed, this, &Actions::assignKeys);
    assignKeys();
}

void Actions::add(const ActionSpec& spec)
{
    auto* action = new QAction(this);
    action->setObjectName(toQt(spec.id));
    action->setText(translated(spec.label));
    if (spec.icon)
        action->setIcon(icon(spec.icon));
    action->setCheckable(spec.checked != nullptr);
    action->setAutoRepeat(spec.repeats);
    action->setShortcutContext(spec.context == KeyContext::Window ? Qt::WindowShortcut
                                                                  : Qt::WidgetWithChildrenShortcut);
    connect(action, &QAction::triggered, this, [this, &spec] {
        Q_EMIT aboutToRun(spec.keepsGesture);
        if (!spec.enabled || spec.enabled())
            spec.run();
        refresh();
    });
    m_actions.emplace_back(&spec, action);
}

QAction* Actions::action(const char* id) const
{
    return m_actions.at(m_keymap.indexOf(toQt(id))).second;
}

const KeyBindings& Actions::keysOf(const char* id) const
{
    return m_keymap.entries()[m_keymap.indexOf(toQt(id))].keys;
}

const ActionSpec* Actions::gameAction(const QKeyEvent& event) const
{
    const Qt::KeyboardModifiers held = event.modifiers() & ~Qt::KeypadModifier;
    for (const Qt::KeyboardModifiers modifiers : {held, held & ~Qt::ShiftModifier}) {
        for (qsizetype index = 0; const Keymap::Entry& entry : m_keymap.entries()) {
            if (entry.inPreview && entry.keys.contains(KeyBinding{modifiers, static_cast<Qt::Key>(event.key())}))
                return m_actions[index].first;
            ++index;
        }
    }
    return nullptr;
}

void Actions::fill(QMenuBar& menuBar) const
{
    for (const MenuSpec& spec : m_table) {
        if (!spec.inMenuBar)
            continue;
        QMenu* menu = menuBar.addMenu(translated(spec.title));
        for (const ActionGroup& group : spec.groups) {
            menu->addSeparator();
            QMenu* inner = nullptr;
            for (const ActionSpec& each : group) {
                if (each.submenu.context && (!inner || inner->title() != translated(each.submenu)))
                    inner = menu->addMenu(translated(each.submenu));
                (each.submenu.context ? inner : menu)->addAction(action(each.id));
            }
        }
    }
}

void Actions::attach(KeyContext context, QWidget& widget) const
{
    for (const auto& [spec, action] : m_actions) {
        if (spec->context == context)
            widget.addAction(action);
    }
}

void Actions::addTo(QWidget& widget, const std::vector<const char*>& ids) const
{
    for (const char* id : ids) {
        QAction* added = id ? action(id) : new QAction(&widget);
        added->setSeparator(!id);
        widget.addAction(added);
    }
}

void Actions::setScope(Scope scope)
{
    if (std::exchange(m_scope, scope) != scope)
        assignKeys();
}

void Actions::refresh()
{
    for (const auto& [spec, action] : m_actions) {
        action->setEnabled(!spec->enabled || spec->enabled());
        action->setChecked(spec->checked && spec->checked());
        if (spec->text)
            action->setText(spec->text());
        if (spec->currentIcon)
            action->setIcon(icon(spec->currentIcon()));
    }
}

void Actions::assignKeys()
{
    KeyBindings inScope;
    for (const Keymap::Entry& entry : m_keymap.entries())
        inScope.append(entry.scope == m_scope ? entry.keys : KeyBindings());
    for (qsizetype index = 0; const auto& [spec, action] : m_actions) {
        const Keymap::Entry& entry = m_keymap.entries()[index++];
        QList<QKeySequence> shortcuts;
        for (const KeyBinding& key : entry.keys) {
            if (!entry.inPreview && (entry.scope == m_scope || !inScope.contains(key)))
                shortcuts.append(key.sequence());
        }
        action->setShortcuts(shortcuts);
        action->setToolTip(
            plainTooltip(entry.keys.isEmpty() ? entry.name : tr("%1 (%2)").arg(entry.name, entry.keys[0].text())));
    }
}

} // namespace rehearsal
