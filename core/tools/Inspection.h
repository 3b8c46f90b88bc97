#pragma once

#include "core/edit/Command.h"
#include "core/level/Level.h"

namespace rehearsal {

/// One line of the inspector: a field or a property of the first thing in a subject.
struct InspectorRow {
    enum class Kind : std::uint8_t { Field, Property, InheritedProperty };

    Kind kind = Kind::Field;
    /// For a field, only the name, type and value count.
    Property property;
    /// Null for a property that is the user's own.
    const FieldInfo* info = nullptr;
    /// Whether the others in the subject have different values.
    bool mixed = false;

    Message label() const;
    /// The value as it is typed.
    std::string text() const;
    bool editable() const { return property.type < ValueType::Class; }
    /// The values to choose from, if there is a fixed set.
    std::span<const std::string_view> choices() const
    {
        return info ? info->choices : std::span<const std::string_view>();
    }

    bool operator==(const InspectorRow&) const = default;
};

/// Paths are spelled from `folder`, wherever they were stated.
std::vector<InspectorRow> inspect(const Level& level, const Subject& subject, const std::string& folder);

/// The command that sets a row to what the user typed, or why that does not fit. Paths are spelled from `folder`.
Result<Command> commandFor(const InspectorRow& row, const Subject& subject, std::string_view typed,
                           const std::string& folder);

/// The command that adds a property. A component's field gets its own type and default, whatever `type` is.
Command commandToAdd(const std::string& name, ValueType type, const Subject& subject);

} // namespace rehearsal
