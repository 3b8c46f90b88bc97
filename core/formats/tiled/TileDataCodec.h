#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/level/Map.h"

namespace rehearsal {

// These take the layer: XML gives it a <data>, and JSON keys of its own.

/// How many cells a tile layer says it has, without reading them.
std::int64_t declaredCells(NodeReader& in, const MapSettings& map);
void readTileData(NodeReader& in, const MapSettings& map, Layer& layer);
void writeTileData(NodeWriter& out, const MapSettings& map, const Layer* old, const Layer& now);

} // namespace rehearsal
