#include "app/actions/Actions.h"

#include "app/actions/Icons.h"
#include "app/support/Conversions.h"

#include <QAction>
#include <QMenu>
#include <QMenuBar>

namespace rehearsal {

Actions::Actions(ActionTable table, const QString& keymapFile)
    : m_table(std::move(table))
    , m_keymap(m_table, keymapFile)
{
    listActions();
    connect(&m_keymap, &Keymap::changed, this, &Actions::assignKeys);
    assignKeys();
}

void Actions::listActions()
{
    const std::vector<Live> old = std::exchange(m_actions, {});
    for (const MenuSpec& menu : m_table) {
        for (const ActionGroup& group : menu.groups) {
            for (const ActionSpec& spec : group) {
                const auto known = std::ranges::find(old, &spec, &Live::spec);
                m_actions.push_back({&spec, known == old.end() ? makeAction(spec) : known->action});
            }
        }
    }
}

QAction* Actions::makeAction(const ActionSpec& spec)
{
    auto* action = new QAction(this);
    action->setObjectName(toQt(spec.id));
    action->setText(spec.ownName.isEmpty() ? translated(spec.label) : withoutMnemonics(spec.ownName));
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
    return action;
}

void Actions::setLastGroup(std::string_view neighbour, ActionGroup group)
{
    const auto menu = std::ranges::find_if(m_table, [&](const MenuSpec& each) {
        return std::ranges::count(each.groups.front(), neighbour, &ActionSpec::id) > 0;
    });
    ActionGroup& last = menu->groups.back();
    for (const ActionSpec& spec : last) {
        const auto live = std::ranges::find(m_actions, &spec, &Live::spec);
        delete live->action;
        m_actions.erase(live);
    }
    last = std::move(group);
    listActions();
    m_keymap.setTable(m_table);
    for (const ActionSpec& spec : last)
        m_menus[menu - m_table.begin()]->addAction(action(spec.id));
    refresh();
}

QAction* Actions::action(std::string_view id) const
{
    return m_actions.at(m_keymap.indexOf(toQt(id))).action;
}

const KeyBindings& Actions::keysOf(std::string_view id) const
{
    return m_keymap.entries()[m_keymap.indexOf(toQt(id))].keys;
}

QString Actions::hintFor(std::string_view id) const
{
    const Keymap::Entry& entry = m_keymap.entries()[m_keymap.indexOf(toQt(id))];
    return entry.keys.isEmpty() ? entry.name : entry.keys[0].text();
}

const ActionSpec* Actions::gameAction(const QKeyEvent& event) const
{
    const Stroke pressed = Stroke::of(event);
    for (const Stroke& stroke : {pressed, Stroke{pressed.modifiers & ~Qt::ShiftModifier, pressed.code}}) {
        for (const Live& live : m_actions) {
            if (live.spec->context == KeyContext::Preview && live.keys.contains(KeyBinding{{stroke}}))
                return live.spec;
        }
    }
    return nullptr;
}

bool Actions::isCanvas(const QWidget& widget) const
{
    return std::ranges::any_of(m_canvases,
                               [&](const QWidget* canvas) { return canvas && canvas->isAncestorOf(&widget); });
}

Actions::Match Actions::match(const KeyBinding& pressed, const QWidget& target) const
{
    for (const Live& live : m_actions) {
        const auto key =
            std::ranges::find_if(live.keys, [&](const KeyBinding& each) { return each.startsWith(pressed); });
        const KeyContext context = live.spec->context;
        if (key != live.keys.end()
            && (context == KeyContext::Window || (context == KeyContext::Canvas && isCanvas(target))))
            return {live.spec, *key != pressed};
    }
    return {};
}

void Actions::fill(QMenuBar& menuBar)
{
    for (const MenuSpec& spec : m_table) {
        QMenu* menu = m_menus.emplace_back(spec.inMenuBar ? menuBar.addMenu(translated(spec.title)) : nullptr);
        for (const ActionGroup& group : menu ? std::span(spec.groups) : std::span<const ActionGroup>()) {
            menu->addSeparator();
            QMenu* inner = nullptr;
            for (const ActionSpec& each : group) {
                if (each.submenu.context && (!inner || inner->title() != translated(each.submenu)))
                    inner = menu->addMenu(translated(each.submenu));
                (each.submenu.context ? inner : menu)->addAction(action(each.id));
            }
        }
    }
    yieldMnemonics();
}

void Actions::attachCanvas(QWidget& widget) const
{
    m_canvases.append(&widget);
    for (const Live& live : m_actions) {
        if (live.spec->context == KeyContext::Canvas)
            widget.addAction(live.action);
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
    for (const auto& [spec, action, keys] : m_actions) {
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
    for (qsizetype index = 0; Live& live : m_actions) {
        const Keymap::Entry& entry = m_keymap.entries()[index++];
        live.keys = entry.keys;
        live.keys.removeIf(
            [&](const KeyBinding& key) { return !entry.inPreview && entry.scope != m_scope && key.overlaps(inScope); });
        QList<QKeySequence> shortcuts;
        for (const KeyBinding& key : std::as_const(live.keys)) {
            if (!entry.inPreview && !entry.held && !key.sequence().isEmpty())
                shortcuts.append(key.sequence());
        }
        live.action->setShortcuts(shortcuts);
        live.action->setToolTip(
            plainTooltip(entry.keys.isEmpty() ? entry.name : tr("%1 (%2)").arg(entry.name, entry.keys[0].text())));
    }
    yieldMnemonics();
}

/// A key that was free may open a menu in another language. Qt would then do neither, so the menu gives way.
void Actions::yieldMnemonics()
{
    for (qsizetype index = 0; index < m_menus.size(); ++index) {
        const QString title = translated(m_table[index].title);
        const std::optional<KeyBinding> mnemonic = KeyBinding::parse(QKeySequence::mnemonic(title).toString());
        const bool taken =
            mnemonic && std::ranges::any_of(m_actions, [&](const Live& live) { return mnemonic->overlaps(live.keys); });
        if (m_menus[index])
            m_menus[index]->setTitle(taken ? plainName(title) : title);
    }
}

} // namespace rehearsal
