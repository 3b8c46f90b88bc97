#pragma once

#include "core/tools/Inspection.h"

namespace rehearsal {

// The commands behind what the user does in the inspector.

/// As people type it, with a decimal comma too.
Result<Value> typedValue(ValueType type, std::string_view typed, const std::string& folder);
/// Sets a row to what was typed, or says why that does not fit. Paths are spelled from `folder`.
Result<Command> commandFor(const InspectorRow& row, const Subject& subject, std::string_view typed,
                           const std::string& folder);
/// Takes away what a row states, so that the prefab's value or the default counts again.
Command commandToClear(const InspectorRow& row, const Subject& subject);
Override overrideOf(const InspectorRow& row);
/// Gives objects a component.
Command commandToAdd(const ComponentInfo& component, const Level& level, const ObjectIds& ids);

/// An empty value of each type that a new property or item can have: Tiled's own, and then the project's.
std::vector<Property> blankProperties(const PropertyTypes& types);
std::string typeNameOf(const Property& property);
/// Adds a property. A component's field gets its own type and default, whatever `blank` is.
Command commandToAdd(const std::string& name, Property blank, const Subject& subject);
/// Adds an item to the end of a list.
Command commandToAppend(const InspectorRow& list, Property blank, const Subject& subject);

} // namespace rehearsal
