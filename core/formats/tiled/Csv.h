#pragma once

#include "core/base/Result.h"
#include "core/formats/syntax/Rope.h"
#include "core/level/TileGrid.h"

// Cells as numbers between commas: the content of XML's <data>, and of JSON's array.

namespace rehearsal {

/// Also takes a gid that is written as a signed or a decimal number.
std::optional<Gid> parseGid(std::string_view text);

/// The line of an error is counted from 0 at the start of `text`.
Result<> readCsv(std::string_view text, const CellRect& area, TileGrid& grid);

Rope writeCsv(const TileGrid& grid, const CellRect& area, std::string_view separator, std::string_view rowSeparator);

/// Replaces the numbers of the cells that differ between `old`, which `text` was read as, and `now`.
/// `plain` is `text` with anything but numbers and commas blanked out.
Rope patchCsv(std::string_view text, std::string_view plain, const TileGrid& old, const TileGrid& now,
              const CellRect& area);

} // namespace rehearsal
