#pragma once

#include "core/base/Result.h"
#include "core/level/Layer.h"

namespace rehearsal {

/// Takes white space anywhere, and missing padding.
Result<std::string> fromBase64(std::string_view text);
std::string toBase64(std::string_view bytes);

/// Reads exactly `count` cells from one of the base64 encodings. It never inflates more than that.
Result<std::unique_ptr<Gid[]>> unpackCells(std::string_view text, TileEncoding encoding,
                                           std::size_t count); // NOLINT(*-c-arrays)
/// `level` is the map's compression level, or -1.
std::string packCells(std::span<const Gid> cells, TileEncoding encoding, int level);

Message tooFewCells(std::size_t count);
Message tooManyCells(std::size_t count);

} // namespace rehearsal
