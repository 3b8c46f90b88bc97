#pragma once

#include "core/formats/syntax/NodeReader.h"

namespace rehearsal {

/// Runs `read` on the root of one of our own JSON files, once its "format" and "version" are as they must be.
Result<ReadNotes> readVersioned(std::string bytes, const std::string& path, std::string_view format, int version,
                                const std::function<void(NodeReader&)>& read);

/// The same for a format in which a key that is not known is a mistake.
Result<> readStrictly(std::string bytes, const std::string& path, std::string_view format, int version,
                      const std::function<void(NodeReader&)>& read);

} // namespace rehearsal
