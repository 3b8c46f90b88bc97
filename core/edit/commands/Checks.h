#pragma once

#include "core/edit/Editor.h"

// What many commands ask before they change anything.

namespace rehearsal {

/// The ids sorted and without repeats, if all of them exist.
Result<ObjectIds> existing(const Level& level, ObjectIds ids);
/// With no `kind`, any layer will do.
Result<const Layer*> existing(const Level& level, LayerId id, std::optional<LayerKind> kind);

/// From the bottom up, and without those that are inside another of them.
Result<LayerIds> existing(const Level& level, const LayerIds& ids);
/// Refuses one whose file is missing.
Result<const Tileset*> existing(const Level& level, TilesetId id);

/// Refuses control characters, which XML cannot hold.
Result<> checkText(const Value& value);
Result<> checkText(const Property& property);

Result<> checkText(const Object& object);
/// Refuses more cells, or deeper groups, than a file may have.
Result<> checkLayerLimits(const Level& level);

Message noSuchTile(Gid gid);
Message tooManyCells();

} // namespace rehearsal
