#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/level/Map.h"

namespace rehearsal {

Layer readLayer(NodeReader& in, const MapSettings& map, LayerKind kind);
void writeLayer(NodeWriter& out, const MapSettings& map, const Layer* old, const Layer& now);

// These take the map.

/// Refuses a map that declares more cells than the limit before it reads any.
std::vector<Layer> readLayers(NodeReader& in, const MapSettings& map);
void writeLayers(NodeWriter& out, const MapSettings& map, const std::vector<Layer>* old, const std::vector<Layer>& now);

} // namespace rehearsal
