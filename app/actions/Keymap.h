#pragma once

#include "app/actions/ActionSpec.h"

#include <QObject>
#include <QSettings>

namespace rehearsal {

/// Which keys run which action. Every change is stored at once, and only what differs from the defaults.
class Keymap final : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString id;
        QString menu;
        QString name;
        KeyBindings defaults;
        KeyBindings keys;
        bool inPreview = false;
        Scope scope = Scope::Any;
    };

    /// What happens to an action that loses a key to another.
    enum class Resolution : std::uint8_t { Replace, Swap };

    /// `settings` must outlive the keymap.
    Keymap(const ActionTable& table, QSettings& settings);

    const QList<Entry>& entries() const { return m_entries; }
    qsizetype indexOf(const QString& id) const;

    /// The other entries that have one of these keys. Qt would run neither of two actions with one key.
    QList<qsizetype> clashes(qsizetype entry, const KeyBindings& keys) const;
    /// The title of the menu that a key opens, if it opens one.
    QString menuOpenedBy(const KeyBinding& key) const;

    /// Takes the keys from any other action. With `Swap`, that one gets the keys that this one had.
    void bind(qsizetype entry, const KeyBindings& keys, Resolution resolution = Resolution::Replace);
    void resetAll();

Q_SIGNALS:
    void changed();

private:
    void load();
    void assign(qsizetype entry, const KeyBindings& keys, Resolution resolution);
    void store();

    QSettings& m_settings;
    QList<Entry> m_entries;
    QStringList m_menuTitles;
};

} // namespace rehearsal
