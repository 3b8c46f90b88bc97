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

/// A tileset, prefab or behaviour as the disk has it now.
struct FreshFile {
    std::string path;
    TiledFile source;
    std::uint64_t hash = 0;
    /// With the paths that the level knows its files by.
    TiledContent content;
    /// A behaviour has only its text.
    std::optional<std::string> behavior;
};

/// The files behind one open level: it loads them, and works out what saving must write.
class LevelStore {
public:
    /// `files` must outlive the store.
    explicit LevelStore(const Files& files) : m_files(files) {}

    /// Tilesets and prefabs that cannot be read do not stop a level from opening: see `Assets::unreadable`.
    Result<Level> open(const std::string& path);
    /// As if the file held these bytes.
    Result<Level> open(const std::string& path, Result<std::string> bytes);
    /// Opens a level that is in no file yet. `path` must be a built-in one.
    Result<Level> create(const Map& map, const std::string& path);
    /// Loads a tileset or prefab, with what that uses, unless it is loaded.
    Result<> load(Assets& assets, const FileRef& file, FileRole role);

    /// Gives the assets their own copy of a behaviour's text, unless they have one, and returns it.
    Result<std::string> loadBehavior(Assets& assets, const std::string& path);

    /// Refuses prefabs that use each other in a cycle, or too deep.
    Result<> checkPrefabChains(const Assets& assets) const;
    /// Reads a loaded file again. Saving goes on from the old text until the new one is accepted.
    Result<FreshFile> reread(const std::string& path, const PropertyTypes& types) const;
    void accept(FreshFile file);

    const Files& files() const { return m_files; }
    /// It stays the same for as long as the level is open.
    const std::string& openedPath() const { return m_openedPath; }
    /// The level goes on knowing stock and new files by their first paths. This tells where they were saved.
    const std::map<std::string, std::string>& homes() const { return m_homes; }
    std::string homeOf(const std::string& path) const;
    /// The inverse of `homeOf`.
    std::string knownAs(const std::string& home) const;
    /// Where the level was opened from or last saved.
    const std::string& path() const { return m_path; }
    const std::vector<Error>& warnings() const { return m_warnings; }

    Result<SavePlan> planSave(const Level& level, const std::string& path) const;
    /// The files that a plan would overwrite although another program has changed them since we read or wrote them.
    std::vector<std::string> changedOutside(const SavePlan& plan) const;
    void markSaved(const SavePlan& plan);
    /// Notes that a file was written on this level's behalf, by way of another.
    void markWritten(const OutputFile& file);

private:
    template <typename Content>
    Result<Content> read(const std::string& path, Result<std::string> bytes, const PropertyTypes& types);

    /// Leaves a cycle of prefabs in the assets.
    Result<> loadUnchecked(Assets& assets, const FileRef& file, FileRole role);
    bool isAsRead(const std::string& path, const TiledContent& now) const;
    std::string chooseStockCopy(const std::set<std::string>& needed, const std::set<std::string>& edited,
                                const std::string& folder) const;
    /// The paths of the assets that are new or differ from their sources, with the extensions for new files.
    std::map<std::string, std::string> changedAssets(const Assets& assets, const std::string& target) const;
    void chooseHomes(SavePlan& plan, const Level& level, const std::string& target) const;
    Result<> planAsset(SavePlan& plan, const std::string& path, const TiledContent& now,
                       const PropertyTypes& types) const;

    void planBehavior(SavePlan& plan, const std::string& path, const std::string& text) const;
    bool hasOnDisk(const OutputFile& file) const;

    const Files& m_files;
    std::string m_openedPath;
    std::string m_path;
    /// As first read. Every save starts from these, so that undoing an edit also brings back its spelling.
    std::map<std::string, TiledFile> m_sources;
    std::map<std::string, std::string> m_behaviorSources;
    std::map<std::string, std::uint64_t> m_hashOnDisk;
    /// The files whose bytes on disk may differ from their source because we saved them.
    std::set<std::string> m_rewritten;
    std::string m_stockCopy;
    std::map<std::string, std::string> m_homes;
    std::vector<Error> m_warnings;
};

/// Plans writing any map, tileset or template in the syntax that the extension of `to` names.
Result<SavePlan> planConversion(const std::string& from, const std::string& to, const Files& files,
                                std::vector<Error>& warnings);

std::uint64_t hashOf(std::string_view bytes);

} // namespace rehearsal
