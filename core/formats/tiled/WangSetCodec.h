#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/level/WangSet.h"

namespace rehearsal {

WangSet readWangSet(NodeReader& in);

// These take the tileset.

std::vector<WangSet> readWangSets(NodeReader& in);
void writeWangSets(NodeWriter& out, const std::vector<WangSet>* old, const std::vector<WangSet>& now);

std::vector<WangColor> readTerrains(NodeReader& in);
void writeTerrains(NodeWriter& out, const std::vector<WangColor>* old, const std::vector<WangColor>& now);

} // namespace rehearsal
