#pragma once

#include "core/base/Result.h"
#include "core/level/Layer.h"

namespace rehearsal {

/// Takes white space anywhere, and missing padding.
Result<std::string> fromBase64(std::string_view text);
std::string toBase64(std::string_view bytes);

/// Not a vector, which would fill, and so take up, memory that a damaged file only claims to need.
using CellBuffer = std::unique_ptr<Gid[]>; // NOLINT(*-c-arrays)

/// Reads exactly `count` cells from one of the base64 encodings. It never inflates more than that.
Result<CellBuffer> unpackCells(std::string_view text, TileEncoding encoding, std::size_t count);
/// `level` is the map's compression level, or -1.
std::string packCells(std::span<const Gid> cells, TileEncoding encoding, int level);

Message tooFewCells(std::size_t count);
Message tooManyCells(std::size_t count);

} // namespace rehearsal
