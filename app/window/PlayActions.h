#pragma once

#include "app/actions/ActionSpec.h"

namespace rehearsal {

class MainWindow;

// The parts of the action table that are about the preview.
MenuSpec playMenu(MainWindow& window);
MenuSpec gameKeys(MainWindow& window);

} // namespace rehearsal
