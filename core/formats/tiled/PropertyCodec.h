#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"

namespace rehearsal {

/// One property, or one member of a class in a project file.
Property readProperty(NodeReader& in);
Properties readProperties(NodeReader& in);
/// The form from before Tiled 1.2: one JSON object of values, and another of their types.
Properties readOldProperties(NodeReader& in, const Node& values, const Node* types);

void writeProperties(NodeWriter& out, const Properties* old, const Properties& now);

} // namespace rehearsal
