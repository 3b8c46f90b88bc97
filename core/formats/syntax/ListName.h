#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace rehearsal {

/// How the two syntaxes spell one list.
struct ListName {
    /// The key of the array.
    std::string_view json;
    /// The element around the items, if there is one.
    std::string_view xmlWrapper;
    /// The elements that are items.
    std::array<std::string_view, 4> xmlTags;
    /// Whether JSON has the array even when it is empty.
    bool alwaysInJson = false;

    bool hasTag(std::string_view tag) const { return std::ranges::find(xmlTags, tag) != xmlTags.end(); }
    ListName unwrapped() const { return {json, {}, xmlTags, alwaysInJson}; }
};

} // namespace rehearsal
