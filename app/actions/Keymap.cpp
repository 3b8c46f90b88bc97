#include "app/actions/Keymap.h"

#include "app/document/AppFiles.h"
#include "app/support/Conversions.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace rehearsal {
namespace {

bool mayMeet(const Keymap::Entry& a, const Keymap::Entry& b)
{
    return a.inPreview == b.inPreview && (a.scope == b.scope || a.scope == Scope::Any || b.scope == Scope::Any);
}

} // namespace

QString plainName(QString label)
{
    // Some languages put the mnemonic in brackets after the word.
    static const QRegularExpression decoration(QStringLiteral("\\(&.\\)|&|…"));
    return label.remove(decoration);
}

Keymap::Keymap(const ActionTable& table, QString file) : m_file(std::move(file))
{
    setTable(table);
    const Result<KeyChoices> stored = QFileInfo::exists(m_file) ? read(m_file) : KeyChoices();
    m_damaged = !stored;
    m_problem = stored ? std::nullopt : std::optional(stored.error());
    m_choices = stored.value_or(KeyChoices());
    apply();
}

void Keymap::setTable(const ActionTable& table)
{
    m_entries.clear();
    m_menuTitles.clear();
    for (const MenuSpec& menu : table) {
        m_menuTitles.append(translated(menu.title));
        for (const ActionGroup& group : menu.groups) {
            for (const ActionSpec& spec : group) {
                KeyBindings keys;
                for (const char* key : spec.keys)
                    keys.append(KeyBinding::parse(toQt(key)).value_or(KeyBinding()));
                m_entries.append({toQt(spec.id), plainName(m_menuTitles.last()),
                                  spec.ownName.isEmpty() ? plainName(translated(spec.label)) : spec.ownName, keys, keys,
                                  spec.context == KeyContext::Preview, spec.release != nullptr, spec.scope});
            }
        }
    }
    apply();
}

Result<KeyChoices> Keymap::read(const QString& path) const
{
    const auto check = [this](const QString& id, const KeyBindings& keys, const KeyChoices& earlier) -> Result<> {
        const Entry own = m_entries.value(indexOf(id));
        for (const KeyBinding& key : keys) {
            if (Result<> fit = checkFits(own, key); !fit)
                return fit;
            for (auto other = earlier.begin(); other != earlier.end(); ++other) {
                if (mayMeet(own, m_entries.value(indexOf(other.key()))) && key.overlaps(other.value()))
                    return failure(say("Keys", "%1 is also used by \"%2\"")
                                       .arg(key.text().toStdString())
                                       .arg(other.key().toStdString()));
            }
        }
        return {};
    };
    return Files().read(path.toStdString()).and_then([&](std::string bytes) {
        return readKeymap(std::move(bytes), path.toStdString(), check);
    });
}

/// The user's choice wins over the default of an action that is newer than it.
void Keymap::apply()
{
    for (Entry& entry : m_entries)
        entry.keys = entry.defaults;
    for (qsizetype entry = 0; entry < m_entries.size(); ++entry) {
        if (m_choices.contains(m_entries[entry].id))
            assign(entry, m_choices.value(m_entries[entry].id), Resolution::Replace);
    }
    Q_EMIT changed();
}

qsizetype Keymap::indexOf(const QString& id) const
{
    return std::ranges::find(m_entries, id, &Entry::id) - m_entries.begin();
}

QList<qsizetype> Keymap::clashes(qsizetype entry, const KeyBindings& keys) const
{
    QList<qsizetype> others;
    for (qsizetype other = 0; other < m_entries.size(); ++other) {
        if (other != entry && mayMeet(m_entries[entry], m_entries[other])
            && std::ranges::any_of(keys, [&](const KeyBinding& key) { return key.overlaps(m_entries[other].keys); }))
            others.append(other);
    }
    return others;
}

QString Keymap::menuOpenedBy(const KeyBinding& key) const
{
    const QKeySequence first = KeyBinding{key.strokes.mid(0, 1)}.sequence();
    const auto found = std::ranges::find(m_menuTitles, first, &QKeySequence::mnemonic);
    return first.isEmpty() || found == m_menuTitles.end() ? QString() : plainName(*found);
}

Result<> Keymap::checkFits(const Entry& entry, const KeyBinding& key)
{
    const Stroke first = key.strokes.value(0);
    if ((entry.inPreview || entry.held) && (key.strokes.size() > 1 || first.device != Stroke::Device::Key))
        return failure(say("Keys", "%1 takes only single keys").arg(entry.name.toStdString()));
    if (!entry.inPreview && first.isModifier())
        return failure(say("Keys", "only the preview's actions take Shift alone"));
    return {};
}

void Keymap::assign(qsizetype entry, const KeyBindings& keys, Resolution resolution)
{
    const auto taken = [&](const KeyBinding& key) { return key.overlaps(keys); };
    KeyBindings freed = resolution == Resolution::Swap ? m_entries[entry].keys : KeyBindings();
    freed.removeIf(taken);
    for (const qsizetype other : clashes(entry, keys)) {
        m_entries[other].keys.removeIf(taken);
        // An action for any layer cannot take over a key that is shared between two kinds.
        KeyBindings given = std::exchange(freed, {});
        given.removeIf([&, other = other](const KeyBinding& key) {
            return !checkFits(m_entries[other], key)
                   || clashes(other, {key}).size() > clashes(other, {key}).count(entry);
        });
        m_entries[other].keys.append(given);
    }
    m_entries[entry].keys = keys;
}

void Keymap::bind(qsizetype entry, const KeyBindings& keys, Resolution resolution)
{
    assign(entry, keys, resolution);
    // An action that is not here now must not come back with a key that has been given away.
    for (KeyBindings& chosen : m_choices)
        chosen.removeIf([&](const KeyBinding& key) { return !m_entries[entry].inPreview && key.overlaps(keys); });
    for (const Entry& each : std::as_const(m_entries)) {
        if (each.keys == each.defaults)
            m_choices.remove(each.id);
        else
            m_choices.insert(each.id, each.keys);
    }
    store();
}

void Keymap::resetAll()
{
    m_choices.clear();
    store();
}

void Keymap::carryOver(const QString& from, const QString& to)
{
    if (!m_choices.contains(from))
        return;
    if (const KeyBindings keys = m_choices.take(from); !to.isEmpty())
        m_choices.insert(to, keys);
    store();
}

Result<> Keymap::importFrom(const QString& path)
{
    return read(path).map([this](KeyChoices choices) {
        m_choices = std::move(choices);
        store();
    });
}

Result<> Keymap::exportTo(const QString& path) const
{
    return writeFiles(std::array{OutputFile{path.toStdString(), writeKeymap(m_choices)}});
}

void Keymap::setDamagedAside()
{
    const Files files;
    m_damaged = !QFile::rename(m_file, toQt(unusedPath(m_file.toStdString() + ".damaged",
                                                       [&](const std::string& path) { return files.exists(path); })));
    store();
}

void Keymap::store()
{
    if (!m_damaged) {
        QDir().mkpath(QFileInfo(m_file).path());
        const Result<> written = exportTo(m_file);
        m_problem = written ? std::nullopt : std::optional(written.error());
    }
    apply();
}

} // namespace rehearsal
