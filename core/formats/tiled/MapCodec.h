#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/level/Map.h"

namespace rehearsal {

/// Gives every layer and object its id in the model.
Map readMap(NodeReader& in);
void writeMap(NodeWriter& out, const Map* old, const Map& now);

Prefab readPrefab(NodeReader& in);
void writePrefab(NodeWriter& out, const Prefab* old, const Prefab& now);

} // namespace rehearsal
