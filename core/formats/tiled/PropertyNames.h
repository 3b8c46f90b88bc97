#pragma once

#include "core/formats/syntax/ListName.h"

namespace rehearsal {

constexpr ListName propertyList{"properties", "properties", {"property"}};
/// The items of a property that is a list.
constexpr ListName listItems{"value", "", {"item"}, true};

} // namespace rehearsal
