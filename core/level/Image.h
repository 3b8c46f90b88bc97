#pragma once

#include "core/level/Field.h"

namespace rehearsal {

/// A picture that a tileset, a tile or an image layer uses.
struct Image {
    FileRef source;
    /// The colour that stands for "no pixel".
    std::optional<Color> transparent;
    /// The size when the file was written, or 0. The picture itself has the last word.
    int width = 0;
    int height = 0;
    /// The bytes of a picture that is embedded in XML, and their format.
    Cow<std::string> data;
    std::string format;

    bool empty() const { return source.empty() && data->empty(); }
    bool operator==(const Image&) const = default;
};

const Fields<Image>& imageFields();

} // namespace rehearsal
