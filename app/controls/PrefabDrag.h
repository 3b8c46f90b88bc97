#pragma once

#include <QString>

namespace rehearsal {

/// The type of what is dragged from the palette to the canvas: a prefab's path.
inline QString prefabMimeType()
{
    return QStringLiteral("application/x-rehearsal-prefab");
}

} // namespace rehearsal
