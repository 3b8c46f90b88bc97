#pragma once

#include "core/edit/Editor.h"

namespace rehearsal {

/// The prefabs beside the level, those that it uses and those of the stock that have these file names, all loaded.
std::vector<std::string> prefabsOnOffer(Editor& editor, const std::vector<std::string>& stockNames);

} // namespace rehearsal
