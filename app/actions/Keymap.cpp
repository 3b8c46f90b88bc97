#include "app/actions/Keymap.h"

#include "app/support/Conversions.h"

#include <QRegularExpression>

namespace rehearsal {
namespace {

/// The format's version is part of the group's name, so that a newer editor's keys are left alone.
QString settingFor(const QString& id)
{
    return QStringLiteral("shortcuts-1/") + id;
}

QString plainName(QString label)
{
    // Some languages put the mnemonic in brackets after the word.
    static const QRegularExpression decoration(QStringLiteral("\\(&.\\)|&|…"));
    return label.remove(decoration);
}

} // namespace

Keymap::Keymap(const ActionTable& table, QSettings& settings) : m_settings(settings)
{
    for (const MenuSpec& menu : table) {
        m_menuTitles.append(translated(menu.title));
        for (const ActionGroup& group : menu.groups) {
            for (const ActionSpec& spec : group) {
                KeyBindings keys;
                for (const char* key : spec.keys)
                    keys.append(KeyBinding::parse(toQt(key)).value_or(KeyBinding()));
                m_entries.append({toQt(spec.id), plainName(m_menuTitles.last()), plainName(translated(spec.label)),
                                  keys, keys, spec.context == KeyContext::Preview, spec.scope});
            }
        }
    }
    load();
}

void Keymap::load()
{
    for (qsizetype entry = 0; entry < m_entries.size(); ++entry) {
        const QVariant stored = m_settings.value(settingFor(m_entries[entry].id));
        if (!stored.isValid())
            continue;
        KeyBindings keys;
        bool sound = true;
        for (const QString& text : stored.toStringList()) {
            if (const std::optional<KeyBinding> key = KeyBinding::parse(text))
                keys.append(*key);
            else
                sound = sound && text.isEmpty();
        }
        // The user's choice wins over the default of an action that is newer than it.
        if (sound)
            assign(entry, keys, Resolution::Replace);
    }
}

qsizetype Keymap::indexOf(const QString& id) const
{
    return std::ranges::find(m_entries, id, &Entry::id) - m_entries.begin();
}

QList<qsizetype> Keymap::clashes(qsizetype entry, const KeyBindings& keys) const
{
    QList<qsizetype> others;
    for (qsizetype other = 0; other < m_entries.size(); ++other) {
        const Scope own = m_entries[entry].scope;
        const Scope theirs = m_entries[other].scope;
        if (other != entry && m_entries[other].inPreview == m_entries[entry].inPreview
            && (own == theirs || own == Scope::Any || theirs == Scope::Any)
            && std::ranges::find_first_of(keys, m_entries[other].keys) != keys.end())
            others.append(other);
    }
    return others;
}

QString Keymap::menuOpenedBy(const KeyBinding& key) const
{
    const auto found = std::ranges::find(m_menuTitles, key.sequence(), &QKeySequence::mnemonic);
    return found == m_menuTitles.end() ? QString() : plainName(*found);
}

void Keymap::assign(qsizetype entry, const KeyBindings& keys, Resolution resolution)
{
    const auto taken = [&](const KeyBinding& key) { return keys.contains(key); };
    KeyBindings freed = resolution == Resolution::Swap ? m_entries[entry].keys : KeyBindings();
    freed.removeIf(taken);
    for (const qsizetype other : clashes(entry, keys)) {
        m_entries[other].keys.removeIf(taken);
        // An action for any layer cannot take over a key that is shared between two kinds.
        KeyBindings given = std::exchange(freed, {});
        given.removeIf(
            [&](const KeyBinding& key) { return clashes(other, {key}).size() > clashes(other, {key}).count(entry); });
        m_entries[other].keys.append(given);
    }
    m_entries[entry].keys = keys;
}

void Keymap::bind(qsizetype entry, const KeyBindings& keys, Resolution resolution)
{
    assign(entry, keys, resolution);
    store();
}

void Keymap::resetAll()
{
    for (Entry& entry : m_entries)
        entry.keys = entry.defaults;
    store();
}

void Keymap::store()
{
    for (const Entry& entry : std::as_const(m_entries)) {
        QStringList texts;
        for (const KeyBinding& key : entry.keys)
            texts.append(key.portableText());
        if (entry.keys == entry.defaults)
            m_settings.remove(settingFor(entry.id));
        else // An empty list would read back as no setting.
            m_settings.setValue(settingFor(entry.id), texts.isEmpty() ? QStringList{QString()} : texts);
    }
    m_settings.sync();
    Q_EMIT changed();
}

} // namespace rehearsal
