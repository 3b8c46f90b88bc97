#pragma once

#include "core/edit/journal/Records.h"

namespace rehearsal::journal {

/// What a journal's whole records say, as far as that is known without building the level. It points into the bytes.
struct Contents {
    /// A save that was cut short counts for the files that it did write.
    DiskState disk;
    std::size_t done = 0;
    std::optional<std::size_t> saved;
    /// Where the last whole record ends.
    std::size_t soundSize = 0;

    Record opening;
    std::vector<Record> given;
    /// Those that are `Behind` and `Ahead`, also where later steps have taken their place.
    std::vector<Record> inherited;
    std::vector<Record> steps;

    bool hasUnsavedWork() const { return saved != done; }
    /// Whether the level's file holds what the journal last knew it to.
    bool matches(std::uint64_t levelHash) const;
};

/// Nothing if it is of another version, or if not even its beginning is whole.
std::optional<Contents> scan(std::string_view bytes, const Files& files);

struct Recovered {
    std::unique_ptr<LevelStore> store;
    Level level;
    Past past;
    /// Whether it differs from what the journal says, which must then be written anew.
    bool departs = false;
};

/// Builds the level again, as if it had stayed open. A tileset, prefab or behaviour that has changed on the disk
/// since, and has no unsaved work, is taken as it is now: only the edits to that file leave the history. A tileset
/// whose tiles have other ids is left for a reload, since cells must follow it.
Result<Recovered> recover(const Contents& contents, const Files& files);

} // namespace rehearsal::journal
