#pragma once

#include "core/edit/Command.h"
#include "core/edit/Edit.h"
#include "core/formats/BehaviorFile.h"
#include "core/formats/LevelStore.h"

namespace rehearsal {

/// The ids that the next new object and layer get, or at least.
struct NextIds {
    std::int64_t object = 0;
    std::int64_t layer = 0;

    static NextIds of(const Level& level) { return {level.nextObjectId(), level.nextLayerId()}; }
};

/// A command that ran. The ids between the two are those of what it added.
struct Performed {
    Command command;
    NextIds before;
    NextIds after;
};

/// How a step came about.
struct Deed {
    std::vector<Performed> commands;
    /// The step, as a journal takes it.
    std::string record;
    /// Whether the level already holds another step, which is announced next.
    bool isFollowed = false;
};

/// Owns a level, and is the only way to change it. Whoever keeps the history listens for its steps.
class Editor {
public:
    /// `store` must outlive the editor.
    Editor(Level level, LevelStore& store) : m_level(std::move(level)), m_store(store) {}

    const Level& level() const { return m_level; }

    const LevelStore& store() const { return m_store; }

    /// Runs a command as one step. One that refuses or changes nothing makes no step.
    Result<> run(const Command& command);
    /// Undoes a step that is done, and redoes one that is undone. No transaction may be open.
    void toggle(Step& step);
    /// Reads a tileset or prefab into the level's assets. That changes no file, so it is not a step.
    Result<> load(const FileRef& file, FileRole role) { return m_store.load(m_level.editAssets(), file, role); }

    /// The same for a behaviour.
    Result<std::string> loadBehavior(const std::string& path)
    {
        return m_store.loadBehavior(m_level.editAssets(), path);
    }
    /// Tries again all that could not be read.
    void loadMissing();

    /// While it is locked, every command refuses. Steps can still be undone and redone.
    void setLocked(bool locked) { m_locked = locked; }
    bool isLocked() const { return m_locked; }

    std::function<void(const ChangeSet&)> onChange;
    /// It comes just before `onStep`. Without a listener, no deeds are kept.
    std::function<void(Deed)> onDeed;
    std::function<void(Step)> onStep;

private:
    friend class Draft;
    friend class Transaction;

    Level m_level;
    LevelStore& m_store;
    bool m_locked = false;
};

/// Commands that become one step. They take effect at once, and are taken back unless committed.
class Transaction {
public:
    explicit Transaction(Editor& editor) : m_editor(editor) {}
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    /// If one of the commands refuses, none of them changes anything.
    Result<> run(std::span<const Command> commands);
    Result<> run(const Command& command) { return run(std::span(&command, 1)); }
    /// Runs commands in place of all before them, as each move of a drag does.
    Result<> runInstead(std::span<const Command> commands);
    Result<> runInstead(const Command& command) { return runInstead(std::span(&command, 1)); }
    /// Without a label, the step is named after the last command that changed something.
    void commit(Message label = {});
    /// The edits that would take back all that it has done.
    std::vector<Edit> inverse() const { return {m_step.edits.rbegin(), m_step.edits.rend()}; }

    // For commands.
    const Level& level() const { return m_editor.m_level; }
    Result<> load(const FileRef& file, FileRole role) { return m_editor.load(file, role); }
    Result<std::string> loadBehavior(const std::string& path) { return m_editor.loadBehavior(path); }
    const Editor& editor() const { return m_editor; }
    LevelStore& store() const { return m_editor.m_store; }
    void apply(Edit edit);
    /// Once the step is made, the store knows that a file on the disk has this hash.
    void markSeenOnCommit(const std::string& home, std::uint64_t hash) { m_seen.emplace_back(home, hash); }
    /// Tells views that files were loaded, which no edit shows.
    void noteAssets() { m_changes.assets = true; }

private:
    Result<> perform(const Command& command);
    void takeBackTo(std::size_t count);
    void announce();

    Editor& m_editor;
    Step m_step;
    // For the deed. Its edits are as they were before they were applied.
    std::vector<Performed> m_performed;
    std::vector<Edit> m_unapplied;
    ChangeSet m_changes;
    std::vector<std::pair<std::string, std::uint64_t>> m_seen;
};

} // namespace rehearsal
