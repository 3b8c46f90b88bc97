#include "core/formats/Files.h"

#include "core/base/FileRef.h"
#include "core/base/Limits.h"

#include <simdjson.h>
#include <xxhash.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace rehearsal {

namespace fs = std::filesystem;

namespace {

std::vector<std::string> entriesIn(const std::string& folder,
                                   const std::function<bool(const fs::directory_entry&)>& wanted)
{
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (wanted(*entry))
            paths.push_back(entry->path().generic_string());
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace

Result<std::string> Files::read(const std::string& path) const
{
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found)
        return failure(say("Files", "the file does not exist"), path);
    if (!error && !fs::is_regular_file(status))
        return failure(say("Files", "this is a folder or a device, not a file"), path);
    const std::uintmax_t size = fs::file_size(path, error);
    if (!error && size > limits::fileBytes)
        return failure(say("Files", "the file is larger than the limit of 1 GiB"), path);

    std::ifstream stream(path, std::ios::binary);
    std::string bytes;
    if (!error && stream) {
        bytes.reserve(size + simdjson::SIMDJSON_PADDING);
        bytes.resize(size);
        if (stream.read(bytes.data(), static_cast<std::streamsize>(size)))
            return bytes;
    }
    const std::string cause = error ? error.message() : std::generic_category().message(errno);
    return failure(say("Files", "the file cannot be read: %1").arg(cause), path);
}

bool Files::exists(const std::string& path) const
{
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

std::uint64_t hashOf(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::vector<std::string> filesIn(const std::string& folder, std::initializer_list<std::string_view> extensions)
{
    return entriesIn(folder, [&](const fs::directory_entry& entry) {
        return std::ranges::count(extensions, extensionOf(entry.path().generic_string())) > 0;
    });
}

std::vector<std::string> foldersIn(const std::string& folder)
{
    return entriesIn(folder, [](const fs::directory_entry& entry) {
        std::error_code error;
        return entry.is_directory(error);
    });
}

std::string realPath(const std::string& path)
{
    if (isBuiltIn(path))
        return path;
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : real.generic_string();
}

} // namespace rehearsal
