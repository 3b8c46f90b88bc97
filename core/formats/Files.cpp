#include "core/formats/Files.h"

#include "core/base/Limits.h"

#include <simdjson.h>

#include <filesystem>
#include <fstream>

namespace rehearsal {

namespace fs = std::filesystem;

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

std::string realPath(const std::string& path)
{
    if (path.starts_with(":/"))
        return path;
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : real.generic_string();
}

} // namespace rehearsal
