#pragma once

#include "core/edit/Editor.h"

// What many commands ask before they change anything.

namespace rehearsal {

/// The ids sorted and without repeats, if all of them exist.
Result<ObjectIds> existing(const Level& level, ObjectIds ids);
/// With no `kind`, any layer will do.
Result<const Layer*> existing(const Level& level, LayerId id, std::optional<LayerKind> kind);

/// Refuses control characters, which XML cannot hold.
Result<> checkText(const Value& value);
Result<> checkText(const Property& property);

/// Runs `change` on a copy of each object, and applies those that then differ.
void changeObjects(Transaction& transaction, const ObjectIds& ids, const std::function<void(Object&)>& change);

} // namespace rehearsal
