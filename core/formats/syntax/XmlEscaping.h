#pragma once

#include "core/formats/syntax/NodeWriter.h"

namespace rehearsal {

/// `quote` is the character around an attribute's value, or 0 for content.
std::string escapedForXml(std::string_view text, char quote, WriteContext& context);

} // namespace rehearsal
