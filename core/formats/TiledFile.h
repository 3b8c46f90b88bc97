#pragma once

#include "core/formats/syntax/ReadContext.h"
#include "core/level/Map.h"
#include "core/level/References.h"

namespace rehearsal {

/// What one of Tiled's files holds.
using TiledContent = std::variant<Map, Tileset, Prefab>;

inline TiledContent withFilesChanged(const TiledContent& content, const FileChange& change)
{
    return std::visit([&](const auto& kind) { return TiledContent(withFilesChanged(kind, change)); }, content);
}

struct WrittenFile {
    std::string bytes;
    /// What the file's syntax could not hold.
    std::vector<Error> losses;
};

/// The syntax that a file name's extension stands for.
std::optional<Syntax> syntaxNamedBy(std::string_view path);

/// For a new tileset or prefab, in the syntax of its level.
const char* extensionFor(FileRole role, std::string_view level);

/// A map, tileset or template as it was read: its text, and what that text says.
/// Writing applies the difference between that and the content of now to the text, so all else stays as it is.
class TiledFile {
public:
    /// The kind and the syntax are told from the bytes, not from the name.
    static Result<TiledFile> read(std::string bytes, const std::string& path, const PropertyTypes& types);

    const std::string& path() const { return m_source.path; }
    Syntax syntax() const { return m_source.syntax(); }
    /// The bytes that it was read from, and their hash.
    Result<std::string> bytes() const { return m_source.encode(m_source.text); }
    std::uint64_t hash() const { return m_hash; }
    const TiledContent& content() const { return m_content; }
    const std::vector<Error>& warnings() const { return m_notes.warnings; }

    /// The line of the first `word` after the first `context`, for messages about what was read.
    int lineOf(std::string_view word, std::string_view context) const;

    /// `now` must be of the same kind as the content. In the other syntax the file is written anew, as Tiled would.
    Result<WrittenFile> write(const TiledContent& now, Syntax target, const PropertyTypes& types) const;

    /// Writes content that no file has had yet.
    static Result<WrittenFile> create(const TiledContent& content, const std::string& path, const PropertyTypes& types);

private:
    Result<WrittenFile> write(const SourceText* source, const TiledContent& now, Syntax target,
                              const PropertyTypes& types) const;
    SourceText m_source;
    std::uint64_t m_hash = 0;
    TiledContent m_content;
    ReadNotes m_notes;
};

} // namespace rehearsal
