#pragma once

#include "core/base/Limits.h"
#include "core/formats/syntax/ListName.h"
#include "core/level/Layer.h"

namespace rehearsal {

constexpr ListName chunkList{"chunks", "", {"chunk"}, true};
constexpr ListName tileElements{"", "", {"tile"}};

struct EncodingName {
    std::string_view encoding;
    std::string_view compression;

    bool operator==(const EncodingName&) const = default;
};

/// In the order of `TileEncoding`.
constexpr std::array<EncodingName, 6> encodingNames{
    {{"", ""}, {"csv", ""}, {"base64", ""}, {"base64", "gzip"}, {"base64", "zlib"}, {"base64", "zstd"}}};

/// What JSON states as the start and size of a layer in chunks: their bounds, and at least the layer's own size.
inline CellRect spanOf(const std::vector<StoredBlock>& chunks, int width, int height)
{
    CellRect bounds;
    for (const StoredBlock& chunk : chunks)
        bounds = bounds.united(chunk.area);
    return {bounds.x, bounds.y, std::max(bounds.width, width), std::max(bounds.height, height)};
}

inline const Fields<CellRect>& chunkFields()
{
    constexpr double far = limits::cellCoordinate;
    constexpr Written always = Written::Always;
    static const Fields<CellRect> fields{
        field<&CellRect::x>({.name = "x", .minimum = -far, .maximum = far, .written = always}),
        field<&CellRect::y>({.name = "y", .minimum = -far, .maximum = far, .written = always}),
        field<&CellRect::width>({.name = "width", .minimum = 0, .written = always}),
        field<&CellRect::height>({.name = "height", .minimum = 0, .written = always}),
    };
    return fields;
}

} // namespace rehearsal
