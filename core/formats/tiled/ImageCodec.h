#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/level/Image.h"

namespace rehearsal {

// These take the owner of the image: XML gives it an <image>, and JSON keys of its own.
Image readImage(NodeReader& in);
void writeImage(NodeWriter& out, const Image* old, const Image& now);

} // namespace rehearsal
