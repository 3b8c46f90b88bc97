#pragma once

#include <QIcon>

namespace rehearsal {

/// One of the icons that `resources/icons.cmake` lists, in the palette's text colour unless one is given.
QIcon icon(const char* name, QColor color = {});

/// It keeps its colours on a selected row.
inline QIcon untintedIcon(const QPixmap& picture)
{
    QIcon untinted(picture);
    untinted.addPixmap(picture, QIcon::Selected);
    return untinted;
}

} // namespace rehearsal
