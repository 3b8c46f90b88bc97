#pragma once

#include "app/actions/ActionSpec.h"
#include "app/actions/KeymapFile.h"

#include <QObject>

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
        /// Whether it acts for as long as its key is down.
        bool held = false;
        Scope scope = Scope::Any;
    };

    /// What happens to an action that loses a key to another.
    enum class Resolution : std::uint8_t { Replace, Swap };

    Keymap(const ActionTable& table, QString file);

    const QList<Entry>& entries() const { return m_entries; }
    qsizetype indexOf(const QString& id) const;
    /// For a table that has changed. Choices for actions that are not in it are kept for when they are.
    void setTable(const ActionTable& table);

    /// The other entries that have one of these keys, its beginning or a chord that begins with it.
    QList<qsizetype> clashes(qsizetype entry, const KeyBindings& keys) const;
    /// The title of the menu that a key opens, if it opens one.
    QString menuOpenedBy(const KeyBinding& key) const;
    /// Refuses what could never run the action.
    static Result<> checkFits(const Entry& entry, const KeyBinding& key);

    /// Takes the keys from any other action. With `Swap`, that one gets the keys that this one had.
    void bind(qsizetype entry, const KeyBindings& keys, Resolution resolution = Resolution::Replace);
    void resetAll();
    /// For an action that gets another id, or with none goes for good.
    void carryOver(const QString& from, const QString& to);

    /// In place of all the user's choices.
    Result<> importFrom(const QString& path);
    Result<> exportTo(const QString& path) const;

    /// Why the keymap's own file cannot be read or written. One that cannot be read is never written over.
    const std::optional<Error>& problem() const { return m_problem; }
    bool isDamaged() const { return m_damaged; }
    /// Renames a damaged file, so that choices can be stored again.
    void setDamagedAside();

Q_SIGNALS:
    void changed();

private:
    Result<KeyChoices> read(const QString& path) const;
    void apply();
    void assign(qsizetype entry, const KeyBindings& keys, Resolution resolution);
    void store();

    QString m_file;
    QList<Entry> m_entries;
    QStringList m_menuTitles;
    KeyChoices m_choices;
    std::optional<Error> m_problem;
    bool m_damaged = false;
};

/// A label without its mnemonic and its dots.
QString plainName(QString label);

} // namespace rehearsal
