#pragma once

#include "core/base/FileRef.h"
#include "core/formats/syntax/Tree.h"
#include "core/level/PropertyTypes.h"

#include <atomic>
#include <map>
#include <mutex>

namespace rehearsal {

/// Ends the reading of a file. `readTree` turns it into a `Result`, so it never leaves `core/formats`.
struct ReadFailure : std::exception {
    explicit ReadFailure(Error cause) : error(std::move(cause)) {}

    Error error;
};

/// What a reader noticed beside the content.
struct ReadNotes {
    std::vector<Error> warnings;
    /// The first of each kind of thing that the model has no place for. Saving keeps them, and converting cannot.
    std::vector<Error> foreign;
};

/// What the readers of one file share. Several threads may use it at once.
class ReadContext {
public:
    ReadContext(const SourceText& source, const Tree& tree, std::string folder, const PropertyTypes& types);

    const Tree& tree() const { return m_tree; }
    const PropertyTypes& types() const { return m_types; }
    const std::string& folder() const { return m_folder; }
    bool isXml() const { return m_xml; }
    int lineOf(const Node& node) const;
    /// From where a node starts to the end of the file.
    std::string_view textFrom(const Node& node) const { return std::string_view(m_source.text).substr(node.offset); }

    /// `extraLines` moves the place down, into the node's text.
    [[noreturn]] void fail(const Node& node, Message cause, int extraLines = 0) const;
    void warn(const Node& node, Message cause);
    void noteForeign(const Node& node);
    /// Equal paths share their storage.
    FileRef file(std::string_view spelling);

    ReadNotes notes() const;

private:
    struct Note {
        std::uint32_t offset = 0;
        Message cause;
    };

    /// By their text, so that a fault that is repeated is told once.
    using Notes = std::map<std::string, Note>;

    void add(Notes& notes, const Node& node, Message cause);
    void checkDepth(const Node& node, int depth) const;
    std::vector<Error> inFileOrder(const Notes& notes) const;

    const SourceText& m_source;
    const Tree& m_tree;
    std::string m_folder;
    const PropertyTypes& m_types;
    bool m_xml;

    struct alignas(std::uint64_t) Place {
        std::uint32_t offset;
        int line;
    };
    /// Where a line was asked for last. The next is mostly near.
    mutable std::atomic<Place> m_lastPlace{{0, 1}};

    std::mutex m_mutex;
    Notes m_warnings;
    Notes m_foreign;
    std::map<std::string, FileRef, std::less<>> m_files;
};

} // namespace rehearsal
