#pragma once

#include "core/level/Level.h"
#include "core/level/Map.h"

#include <functional>
#include <set>

namespace rehearsal {

/// What a path is for.
enum class FileRole : std::uint8_t { Tileset, Prefab, Image, Other };

using FileChange = std::function<FileRef(const FileRef&, FileRole)>;

// Each gives a copy in which `change` has replaced every path. What does not change stays shared.

Object withFilesChanged(Object object, const FileChange& change);
LayerSettings withFilesChanged(LayerSettings layer, const FileChange& change);
MapSettings withFilesChanged(MapSettings map, const FileChange& change);
Tileset withFilesChanged(Tileset tileset, const FileChange& change);
std::vector<TilesetEntry> withFilesChanged(std::vector<TilesetEntry> tilesets, const FileChange& change);
Prefab withFilesChanged(const Prefab& prefab, const FileChange& change);
Map withFilesChanged(Map map, const FileChange& change);

/// Calls `visit(file, role)` for every path in a map, tileset or prefab.
template <typename Content, typename Visit>
void forEachFile(const Content& content, const Visit& visit)
{
    withFilesChanged(content, [&](const FileRef& file, FileRole role) {
        visit(file, role);
        return file;
    });
}

/// The paths of the pictures of its tilesets and image layers.
std::set<std::string> picturesOf(const Level& level);

/// The ids that properties anywhere in the map link to, whether or not such objects exist.
std::set<ObjectId> linkedObjects(const Map& map);

} // namespace rehearsal
