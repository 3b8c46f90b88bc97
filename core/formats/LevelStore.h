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
};

/// The files behind one open level: it loads them, and works out what saving must write.
class LevelStore {
public:
    /// `files` must outlive the store.
    explicit LevelStore(const Files& files) : m_files(files) {}

    /// Tilesets and prefabs that cannot be read do not stop a level from opening: see `Assets::unreadable`.
    Result<Level> open(const std::string& path);
    /// Loads a tileset or prefab, with what that uses, unless it is loaded.
    Result<> load(Assets& assets, const FileRef& file, FileRole role);

    const Files& files() const { return m_files; }
    /// Where the level was opened from or last saved.
    const std::string& path() const { return m_path; }
    const std::vector<Error>& warnings() const { return m_warnings; }

    Result<SavePlan> planSave(const Level& level, const std::string& path) const;
    /// The files that a plan would overwrite although another program has changed them since we read or wrote them.
    std::vector<std::string> changedOutside(const SavePlan& plan) const;
    void markSaved(const SavePlan& plan);

private:
    template <typename Content>
    Result<Content> read(const std::string& path, const PropertyTypes& types);
    Result<> checkPrefabChains(const Assets& assets) const;
    std::string chooseStockCopy(const std::set<std::string>& needed, const std::string& folder) const;
    Result<> planAsset(SavePlan& plan, const std::string& path, const TiledContent& now, const Assets& assets) const;

    const Files& m_files;
    std::string m_openedPath;
    std::string m_path;
    /// As first read. Every save starts from these, so that undoing an edit also brings back its spelling.
    std::map<std::string, TiledFile> m_sources;
    std::map<std::string, std::uint64_t> m_hashOnDisk;
    /// The files whose bytes on disk may differ from their source because we saved them.
    std::set<std::string> m_rewritten;
    std::string m_stockCopy;
    std::vector<Error> m_warnings;
};

/// Plans writing any map, tileset or template in the syntax that the extension of `to` names.
Result<SavePlan> planConversion(const std::string& from, const std::string& to, const Files& files,
                                std::vector<Error>& warnings);

std::uint64_t hashOf(std::string_view bytes);

} // namespace rehearsal
