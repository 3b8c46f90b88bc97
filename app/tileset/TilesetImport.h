#pragma once

#include "app/document/Document.h"

class QWidget;

namespace rehearsal {

bool isPicture(const QString& path);
/// Makes a tileset of one picture, after asking for its grid, or a collection of several. Tileset files are just added.
void importTilesets(Document& document, const QStringList& paths, Waiter& waiter, QWidget* parent);
/// Adds a tile for each picture to a collection, or with `None` to a new one.
void addTileImages(Document& document, TilesetId collection, const QStringList& paths, Waiter& waiter);
/// Asks for a new grid for the current tileset.
void editTilesetGrid(Document& document, QWidget* parent);

} // namespace rehearsal
