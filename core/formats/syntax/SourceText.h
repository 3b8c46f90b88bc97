#pragma once

#include "core/base/Result.h"

#include <cstdint>
#include <string>

namespace rehearsal {

enum class Syntax : std::uint8_t { Xml, Json };

/// A file's text as UTF-8, and what it takes to write it back as it was.
struct SourceText {
    std::string path;
    /// With its byte-order mark, if it has one.
    std::string text;
    /// Empty for UTF-8.
    std::string encoding;

    /// Takes the encoding that a byte-order mark or an XML declaration states, else UTF-8.
    static Result<SourceText> decode(std::string bytes, std::string path);
    Result<std::string> encode(std::string newText) const;

    /// The offset of the first character that is neither white space nor the byte-order mark.
    std::size_t start() const;
    Syntax syntax() const;
};

} // namespace rehearsal
