#pragma once

#include "core/base/Result.h"

#include <string_view>

namespace rehearsal {

/// Where the prefabs, tilesets and behaviours that come with the editor are found.
constexpr std::string_view stockFolder = ":/samples/rehearsal-stock";

constexpr bool isStock(std::string_view path)
{
    return path.starts_with(stockFolder);
}

/// Reads files from the disk. The editor extends it to the files built into the program.
class Files {
public:
    Files() = default;
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;
    virtual ~Files() = default;

    virtual Result<std::string> read(const std::string& path) const;
    virtual bool exists(const std::string& path) const;
};

std::uint64_t hashOf(std::string_view bytes);

/// The files on the disk that are directly in a folder and have one of the extensions, sorted by name.
std::vector<std::string> filesIn(const std::string& folder, std::initializer_list<std::string_view> extensions);
std::vector<std::string> foldersIn(const std::string& folder);
/// The absolute path with links followed. The file need not exist.
std::string realPath(const std::string& path);

} // namespace rehearsal
