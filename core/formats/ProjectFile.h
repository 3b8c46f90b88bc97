#pragma once

#include "core/formats/Files.h"
#include "core/level/PropertyTypes.h"

namespace rehearsal {

Result<PropertyTypes> readProjectFile(std::string bytes, const std::string& path);

/// The types that the nearest `.tiled-project` in or above a folder declares, since maps do not name their project.
/// With no project there are none.
Result<PropertyTypes> loadProjectTypes(const std::string& folder, const Files& files);

} // namespace rehearsal
