#pragma once

#include "core/edit/Command.h"
#include "core/formats/Files.h"
#include "core/level/Level.h"
#include "core/sim/components/Component.h"

namespace rehearsal {

/// One line of the inspector: a field or a property of the first thing in a subject.
struct InspectorRow {
    /// An inherited property may also be a component's default. A card is the heading of a component.
    enum class Kind : std::uint8_t { Field, Property, InheritedProperty, Card };

    Kind kind = Kind::Field;
    /// For a field, only the name, type and value count.
    Property property;
    /// Null for a property that is the user's own.
    const FieldInfo* info = nullptr;
    /// Whether the others in the subject have different values.
    bool mixed = false;
    /// The card that the row is on, or heads.
    const ComponentInfo* component = nullptr;
    /// For a card, what its component lacks.
    Message lack;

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
/// `files` reads behaviours, for their parameters.
std::vector<InspectorRow> inspect(const Level& level, const Subject& subject, const std::string& folder,
                                  const Files& files);

/// The command that sets a row to what the user typed, or why that does not fit. Paths are spelled from `folder`.
Result<Command> commandFor(const InspectorRow& row, const Subject& subject, std::string_view typed,
                           const std::string& folder);

/// The command that gives objects a component.
Command commandToAdd(const ComponentInfo& component, const Level& level, const ObjectIds& ids);
/// The command that adds a property. A component's field gets its own type and default, whatever `type` is.
Command commandToAdd(const std::string& name, ValueType type, const Subject& subject);

} // namespace rehearsal
