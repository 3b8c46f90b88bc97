#pragma once

#include "core/base/Cow.h"

#include <functional>
#include <string>
#include <string_view>

namespace rehearsal {

// Paths are UTF-8 with forward slashes.

/// It counts as one extension.
constexpr std::string_view behaviorExtension = ".behavior.json";

std::string folderOf(std::string_view path);
std::string fileNameOf(std::string_view path);
std::string stemOf(std::string_view path);
/// The first of "a.b", "a-2.b", "a-3.b" and so on that is not taken.
std::string unusedPath(const std::string& path, const std::function<bool(const std::string&)>& isTaken);
/// In lower case, with the dot.
std::string extensionOf(std::string_view path);

/// Whether a file is inside the program, or has no place on the disk yet.
constexpr bool isBuiltIn(std::string_view path)
{
    return path.starts_with(":/");
}

/// A path that one file gives to another: how it is spelled there, and where that leads.
class FileRef {
public:
    FileRef() = default;

    /// `spelling` as it stands in a file in `folder`.
    static FileRef spelled(std::string_view spelling, std::string_view folder);
    /// The way a file in `folder` would name `target`.
    static FileRef to(std::string_view target, std::string_view folder);

    /// One that was taken apart with `spelling` and `target`.
    static FileRef stored(std::string spelling, std::string target);

    const std::string& spelling() const { return m_paths->spelling; }
    const std::string& target() const { return m_paths->target; }
    bool empty() const { return spelling().empty(); }

    /// The same target as named from `folder`. A spelling that still leads there is kept.
    FileRef seenFrom(std::string_view folder) const;

    bool operator==(const FileRef&) const = default;

private:
    struct Paths {
        std::string spelling;
        std::string target;

        bool operator==(const Paths&) const = default;
    };

    Cow<Paths> m_paths;
};

} // namespace rehearsal
