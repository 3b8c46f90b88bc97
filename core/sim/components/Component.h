#pragma once

#include "core/base/Result.h"
#include "core/level/ResolvedObject.h"
#include "core/sim/components/Brain.h"
#include "core/sim/components/Door.h"
#include "core/sim/components/Goal.h"
#include "core/sim/components/Hazard.h"
#include "core/sim/components/Health.h"
#include "core/sim/components/Inventory.h"
#include "core/sim/components/Pickup.h"
#include "core/sim/components/Player.h"
#include "core/sim/components/Route.h"
#include "core/sim/components/Sight.h"
#include "core/sim/components/Spawner.h"
#include "core/sim/components/Sprite.h"
#include "core/sim/components/Trigger.h"
#include "core/sim/components/Weapon.h"

#include <tuple>

// A component is a struct with a `name`, a `help` and `fields()`. It may name one that it `needs`, and a `family` of
// further properties. An object holds it as flat properties: the field "speed" of "Mover" is "Mover.speed".

namespace rehearsal {

template <typename... Each>
using Optionals = std::tuple<std::optional<Each>...>;

/// The components that one object has.
using Components = Optionals<Player, Mover, Brain, Route, Sight, Sprite, Health, Hazard, Weapon, Pickup, Inventory,
                             Door, Trigger, Spawner, Goal>;

/// What the inspector and the manual know of a component.
struct ComponentInfo {
    std::string_view name;
    Phrase help;
    std::string_view needs;
    std::string_view family;
    std::vector<FieldInfo> fields;

    /// Whether a property is the component's flag or one of its fields, by its name alone.
    bool owns(std::string_view propertyName) const;
};

const std::vector<ComponentInfo>& allComponents();

bool hasComponent(const ResolvedObject& object, std::string_view component);
bool hasAnyComponent(const ResolvedObject& object);
/// Whether it has a Mover or a Brain.
bool isCharacter(const ResolvedObject& object);
/// The file that an object's Brain runs, if it names one.
FileRef behaviorOf(const ResolvedObject& object);
/// What an object that has the component lacks for it to work.
std::optional<Message> lackOf(const ResolvedObject& object, const ComponentInfo& component);

/// The field that a property such as "Mover.speed" sets, or null if it is none.
const FieldInfo* componentField(std::string_view propertyName);
/// A property's value as `field` takes it. `subject` names the property in a refusal.
Result<Value> fitToField(const Value& value, const FieldInfo& field, std::string_view subject);

Result<Components> readComponents(const ResolvedObject& object);
/// The plain weapon if it has fields of its own or is the only one, and then the named ones by name.
Result<std::vector<Weapon>> readWeapons(const ResolvedObject& object);

} // namespace rehearsal
