#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/level/Map.h"

namespace rehearsal {

Tileset readTileset(NodeReader& in);
void writeTileset(NodeWriter& out, const Tileset* old, const Tileset& now);

TilesetEntry readTilesetEntry(NodeReader& in);
void writeTilesetEntry(NodeWriter& out, const TilesetEntry* old, const TilesetEntry& now);

// These take the map or tileset.
EditorSettings readEditorSettings(NodeReader& in);
void writeEditorSettings(NodeWriter& out, const EditorSettings* old, const EditorSettings& now);

} // namespace rehearsal
