#pragma once

#include <string_view>
#include <vector>

namespace rehearsal {

/// Where the parts of one element lie in its text, which pugixml does not tell. The text must be well formed.
struct XmlOutline {
    struct Part {
        std::string_view name;
        /// Where the white space before the part starts.
        std::size_t gap = 0;
        /// An attribute's value without its quotes, or a whole child element.
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// `element` starts at the element's "<", and may go on past its end.
    explicit XmlOutline(std::string_view element);

    std::string_view tag;
    std::vector<Part> attributes;
    std::vector<Part> children;
    /// Where the last attribute ends, and where the start tag does.
    std::size_t attributesEnd = 0;
    std::size_t contentBegin = 0;
    std::size_t contentEnd = 0;
    std::size_t end = 0;

    bool selfClosing() const { return contentBegin == end; }
};

/// The offset of a document's root element.
std::size_t findXmlRoot(std::string_view document);

/// Parts of a map's text that each hold up to `most` whole objects of a layer, and no other element. Of a text that is
/// not well formed, they may be anything of 9 characters or more.
std::vector<std::string_view> findObjectBatches(std::string_view document, std::size_t most);
/// A copy with comments, CDATA brackets and character references turned into spaces.
std::string withMarkupBlanked(std::string_view content);

} // namespace rehearsal
