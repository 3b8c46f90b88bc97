#pragma once

#include "core/edit/Edit.h"

namespace rehearsal {

/// A level's history.
struct Past {
    std::vector<Cow<Step>> steps;
    std::size_t done = 0;
    /// How many steps are done in the files on the disk, unless no number of them gives those.
    std::optional<std::size_t> saved = 0;

    /// Forgets the oldest steps, and then those that are undone, until the rest fit. The last that is done stays.
    /// There must be no unsaved work.
    void shorten(std::size_t mostSteps, std::size_t mostWeight);
};

/// A journal is a line that names its format, and then records: the level and its history as they were when it was
/// written whole, and all that has happened since. So it needs no other file, and whatever is appended whole counts.
namespace journal {

constexpr std::string_view formatName = "rehearsal.journal ";
constexpr std::string_view version = "1\n";

enum class RecordKind : std::uint8_t {
    /// The path that the level was opened by, and the path and bytes of its text.
    Opening,
    /// Edits that make the level of that text, and load its assets. They are no step.
    Given,
    /// A step's label and edits. It takes the place of the steps that are undone.
    Done,
    /// How many steps are done.
    Moved,
    /// What the disk will hold once the save that now begins is over.
    Saving,
    /// What the disk holds, and how many steps are saved.
    Settled,
    /// A step from before the journal was last written whole, as the history held it then: done, or undone.
    Behind,
    Ahead,
};

/// A whole journal for a level as it is after `past.done` steps.
std::string whole(const Level& level, const LevelStore& store, const Past& past);

// Records to append.
std::string loaded(std::span<const FreshFile> assets);
/// `before` are the step's edits as they were before they were applied. It also gives the step its weight.
std::string done(Step& step, const std::vector<Edit>& before);
std::string moved(std::size_t done);
std::string saving(const DiskState& after);
std::string settled(const DiskState& disk, std::optional<std::size_t> saved);

/// The bytes that edits take in a record, before it is compressed.
std::size_t weightOf(const std::vector<Edit>& edits);

/// One record of a journal's bytes.
struct Record {
    RecordKind kind{};
    bool compressed = false;
    std::string_view stored;

    /// Takes the first off `bytes`, if that is whole and unharmed.
    static std::optional<Record> take(std::string_view& bytes);
    /// Throws `Garbled`.
    std::string body() const;
};

} // namespace journal
} // namespace rehearsal
