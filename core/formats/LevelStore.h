#pragma once

#include "core/formats/Files.h"
#include "core/formats/TiledFile.h"
#include "core/level/Level.h"
#include "core/level/References.h"

namespace rehearsal {

struct OutputFile {
    std::string path;
    std::string bytes;
};

/// Everything that one save writes. Core decides what, and the program writes it.
struct SavePlan {
    /// The level is last, so that it never names a file that is not there yet.
    std::vector<OutputFile> files;
    /// What the level's new syntax cannot hold.
    std::vector<Error> losses;
    /// Where stock files go.
    std::string stockCopy;
    /// For each stock file and each that was made in the editor, its path on the disk.
    std::map<std::string, std::string> homes;
};

/// The level, or a tileset, prefab or behaviour of it, as it was read.
struct FreshFile {
    /// As the level knows it.
    std::string path;
    std::uint64_t hash = 0;
    Cow<TiledFile> source;
    /// With the paths that the level knows its files by.
    TiledContent content;
    /// A behaviour has only its text.
    std::optional<std::string> behavior;
};

/// What a level knows of its files on the disk. No undo changes it.
struct DiskState {
    /// Where the level was opened from or last saved.
    std::string path;
    std::string stockCopy;
    /// The level goes on knowing stock and new files by their first paths. This tells where they were saved.
    std::map<std::string, std::string> homes;
    /// Of each file as it was last read or written.
    std::map<std::string, std::uint64_t> hashes;

    DiskState after(const SavePlan& plan) const;
    bool holds(const OutputFile& file) const;
};

/// The texts that saving starts from, so that undoing an edit also brings back its spelling.
using Sources = std::map<std::string, Cow<TiledFile>>;

/// The files behind one open level: it loads them, and works out what saving must write. A copy is cheap.
class LevelStore {
public:
    /// `files` must outlive the store.
    explicit LevelStore(const Files& files) : m_files(&files) {}

    /// Tilesets and prefabs that cannot be read do not stop a level from opening: see `Assets::unreadable`.
    Result<Level> open(const std::string& path);
    /// As if the file held these bytes.
    Result<Level> open(const std::string& path, Result<std::string> bytes);
    /// Opens a level that is in no file yet. `path` must be a built-in one.
    Result<Level> create(const Map& map, const std::string& path);
    /// Takes up a level that was open before, from the text that it had at `sourcePath`. It loads no other file.
    Result<Level> resume(const std::string& openedPath, const std::string& sourcePath, std::string bytes,
                         DiskState disk);

    /// Loads a tileset or prefab, with what that uses, unless it is loaded.
    Result<> load(Assets& assets, const FileRef& file, FileRole role);
    /// Loads all that the map and its prefabs use and the assets lack.
    void loadUsed(Assets& assets, const Map& map);
    /// Gives the assets their own copy of a behaviour's text, unless they have one, and returns it.
    Result<std::string> loadBehavior(Assets& assets, const std::string& path);
    /// The assets that were loaded since the last call.
    std::vector<FreshFile> takeLoads() { return std::exchange(m_loads, {}); }

    /// Refuses prefabs that use each other in a cycle, or too deep.
    Result<> checkPrefabChains(const Assets& assets) const;
    /// Reads the level's own file or one of its assets again. The store stays as it is.
    Result<FreshFile> reread(const std::string& path, const Assets& assets) const;

    const Files& files() const { return *m_files; }
    /// It stays the same for as long as the level is open.
    const std::string& openedPath() const { return m_openedPath; }
    const std::string& path() const { return m_disk.path; }
    const DiskState& disk() const { return m_disk; }
    const Sources& sources() const { return m_sources; }
    /// For edits.
    Sources& editSources() { return m_sources; }
    /// Where the level, or a file that it knows by `path`, was last saved.
    std::string homeOf(const std::string& path) const;
    /// The inverse of `homeOf`, for assets.
    std::string knownAs(const std::string& home) const;
    const std::vector<Error>& warnings() const { return m_warnings; }

    Result<SavePlan> planSave(const Level& level, const std::string& path) const;
    /// The files that a plan would overwrite although another program has changed them since we read or wrote them.
    std::vector<std::string> changedOutside(const SavePlan& plan) const;
    void markSaved(const SavePlan& plan) { m_disk = m_disk.after(plan); }
    /// Notes what a file on the disk holds.
    void markSeen(const std::string& home, std::uint64_t hash) { m_disk.hashes[home] = hash; }
    /// Parts the level from its file, so that saving must ask for a place. `path` must be a built-in one.
    void unplace(const std::string& path) { m_disk.path = path; }

private:
    /// The home of a file, or the file itself where that is gone.
    std::string placeOf(const std::string& path) const;
    Result<FreshFile> parse(const std::string& path, const std::string& place, Result<std::string> bytes,
                            const PropertyTypes& types, std::size_t kind) const;
    Result<FreshFile> readBehaviorFile(const std::string& path) const;
    Assets blankAssets(const std::string& folder);
    void adopt(const FreshFile& file);
    /// Leaves a cycle of prefabs in the assets.
    Result<> loadUnchecked(Assets& assets, const FileRef& file, FileRole role);
    void loadUsedBy(Assets& assets, const Prefab& prefab);

    bool isAsRead(const std::string& path, const TiledContent& now) const;
    bool isAsRead(const std::string& path, const std::string& behavior) const;
    std::string chooseStockCopy(const std::set<std::string>& needed, const std::set<std::string>& edited,
                                const std::string& folder) const;
    /// The paths of the assets that are new or differ from their sources, with the extensions for new files.
    std::map<std::string, std::string> changedAssets(const Assets& assets, const std::string& target) const;
    void chooseHomes(SavePlan& plan, const Level& level, const std::string& target) const;
    Result<> planAsset(SavePlan& plan, const std::string& path, const TiledContent& now,
                       const PropertyTypes& types) const;
    void planBehavior(SavePlan& plan, const std::string& path, const std::string& text) const;

    const Files* m_files;
    std::string m_openedPath;
    DiskState m_disk;
    Sources m_sources;
    std::vector<FreshFile> m_loads;
    std::vector<Error> m_warnings;
};

/// Plans writing any map, tileset or template in the syntax that the extension of `to` names.
Result<SavePlan> planConversion(const std::string& from, const std::string& to, const Files& files,
                                std::vector<Error>& warnings);

} // namespace rehearsal
