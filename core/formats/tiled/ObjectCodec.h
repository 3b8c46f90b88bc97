#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/level/Object.h"

namespace rehearsal {

Object readObject(NodeReader& in);
void writeObject(NodeWriter& out, const Object* old, const Object& now);

} // namespace rehearsal
