#include "core/base/FileRef.h"

#include "core/base/Text.h"

#include <algorithm>
#include <filesystem>

namespace rehearsal {
namespace {

/// Whether a path means the same from any folder: "/a", "C:/a", "ext:a", "https://a" or a built-in ":/a".
bool isAnchored(std::string_view path)
{
    const std::size_t mark = path.find_first_of(":/");
    return mark == 0 || (mark != std::string_view::npos && path[mark] == ':');
}

} // namespace

std::string folderOf(std::string_view path)
{
    return std::filesystem::path(path).parent_path().generic_string();
}

std::string fileNameOf(std::string_view path)
{
    return std::filesystem::path(path).filename().generic_string();
}

std::string stemOf(std::string_view path)
{
    return fileNameOf(path.substr(0, path.size() - extensionOf(path).size()));
}

std::string unusedPath(const std::string& path, const std::function<bool(const std::string&)>& isTaken)
{
    std::string candidate = path;
    for (int attempt = 2; isTaken(candidate); ++attempt)
        candidate = std::string(path).insert(path.size() - extensionOf(path).size(), '-' + std::to_string(attempt));
    return candidate;
}

std::string extensionOf(std::string_view path)
{
    const std::string lower = asciiLower(path);
    return lower.ends_with(behaviorExtension) ? std::string(behaviorExtension)
                                              : std::filesystem::path(lower).extension().generic_string();
}

FileRef FileRef::spelled(std::string_view spelling, std::string_view folder)
{
    FileRef ref;
    if (spelling.empty())
        return ref;
    std::string target(spelling);
    std::ranges::replace(target, '\\', '/');
    if (!isAnchored(target))
        target = (std::filesystem::path(folder) / target).lexically_normal().generic_string();
    ref.m_paths = Cow(Paths{std::string(spelling), std::move(target)});
    return ref;
}

FileRef FileRef::to(std::string_view target, std::string_view folder)
{
    const std::string relative = std::filesystem::path(target).lexically_relative(folder).generic_string();
    const bool sameRoot = target.starts_with(':') == folder.starts_with(':');
    if (relative.empty() || !sameRoot)
        return spelled(target, folder);
    return spelled(isAnchored(relative) ? "./" + relative : relative, folder);
}

FileRef FileRef::stored(std::string spelling, std::string target)
{
    FileRef ref;
    if (!spelling.empty())
        ref.m_paths = Cow(Paths{std::move(spelling), std::move(target)});
    return ref;
}

FileRef FileRef::seenFrom(std::string_view folder) const
{
    return spelled(spelling(), folder).target() == target() ? *this : to(target(), folder);
}

} // namespace rehearsal
