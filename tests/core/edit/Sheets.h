#pragma once

#include "tests/support/Fixtures.h"

namespace rehearsal::test {

/// A tileset of 4 by 4 tiles.
inline std::string sheet(const std::string& name, const std::string& more = {})
{
    return "<tileset name=\"" + name + R"(" tilewidth="16" tileheight="16" tilecount="16" columns="4"><image source=")"
           + name + R"(.png" width="64" height="64"/>)" + more + "</tileset>";
}

} // namespace rehearsal::test
