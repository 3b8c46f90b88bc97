#pragma once

#include "app/actions/ActionSpec.h"

namespace rehearsal {

class MainWindow;

/// The one action that must find a drag still under way.
constexpr const char* cancelActionId = "edit.cancel";

/// Everything that the user can do from a menu or with a key.
ActionTable makeActionTable(MainWindow& window);

} // namespace rehearsal
