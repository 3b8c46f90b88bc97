#pragma once

#include <QIcon>

namespace rehearsal {

/// One of the icons that `resources/icons.cmake` lists, in the palette's text colour unless one is given.
QIcon icon(const char* name, QColor color = {});

} // namespace rehearsal
