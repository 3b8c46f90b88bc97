#pragma once

#include <string_view>
#include <vector>

namespace rehearsal {

/// Where the members or items of one JSON object or array lie in its text.
/// The text must be well formed, and part of a string that ends with a null character.
struct JsonOutline {
    struct Part {
        /// With its quotes and escapes. Empty in an array.
        std::string_view key;
        std::size_t begin = 0;
        std::size_t valueBegin = 0;
        std::size_t end = 0;
    };

    /// `container` starts at the opening bracket, and may go on past the closing one.
    explicit JsonOutline(std::string_view container);

    std::vector<Part> parts;
    std::size_t end = 0;
};

} // namespace rehearsal
