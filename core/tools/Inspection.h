#pragma once

#include "core/base/LatestJob.h"
#include "core/behavior/Behavior.h"
#include "core/edit/Command.h"
#include "core/sim/components/Component.h"

namespace rehearsal {

/// One line of the inspector: a field, a property or a member of the first thing in a subject.
struct InspectorRow {
    /// A card is the heading of a component.
    enum class Kind : std::uint8_t { Field, Property, Member, Card };
    /// `Inherited` is also a default. An `Override` is stated in place of what a prefab has.
    enum class Source : std::uint8_t { Own, Inherited, Override };

    Kind kind = Kind::Field;
    /// For a field, only the name, type and value count.
    Property property;
    /// Null for a property that is the user's own.
    const FieldInfo* info = nullptr;
    Source source = Source::Own;
    /// Where a property or member is.
    MemberPath path;
    /// The values to choose from, if there is a fixed set.
    std::vector<std::string> choices;
    /// Whether several of those can be on at once.
    bool flags = false;
    /// Whether the others in the subject have different values.
    bool mixed = false;
    /// The card that the row is on, or heads.
    const ComponentInfo* component = nullptr;
    /// For a card, what its component lacks. For a link, the name of what it leads to.
    Message remark;

    Message label() const;
    /// The value as it is typed. Flags have commas between them.
    std::string text() const;
    bool holdsMembers() const { return property.type == ValueType::Class || property.type == ValueType::List; }

    bool operator==(const InspectorRow&) const = default;
};

/// Paths are spelled from `folder`, wherever they were stated. `files` reads behaviours, for their parameters.
/// `wanted` is asked before each thing in the subject, and those that it refuses are not compared.
std::vector<InspectorRow> inspect(const Level& level, const Subject& subject, const std::string& folder,
                                  const Files& files, const StillWanted& wanted = {});
std::vector<Parameter> parametersOf(const Level& level, ObjectId id, const Files& files);
/// The property that states a component's field at its usual value.
Property usualProperty(std::string name, const FieldInfo& field);

} // namespace rehearsal
