#pragma once

#include "core/base/Result.h"
#include "core/level/Field.h"
#include "core/level/ResolvedObject.h"

// A component is a struct with a `name` and a table of `fields()`. An object holds it as flat properties:
// the field "speed" of the component "Mover" is the property "Mover.speed".

namespace rehearsal {

bool hasComponent(const ResolvedObject& object, std::string_view component);

/// A property's value as `field` takes it. `subject` names the property in a refusal.
Result<Value> fitToField(const Value& value, const FieldInfo& field, std::string_view subject);

template <typename Component>
Result<std::optional<Component>> readComponent(const ResolvedObject& object)
{
    if (!hasComponent(object, Component::name))
        return std::nullopt;
    Component component;
    for (const Field<Component>& field : Component::fields()) {
        const std::string name = std::string(Component::name).append(".").append(field.name);
        const Property* property = object.property(name);
        if (!property)
            continue;
        Result<Value> value = fitToField(property->value, field, name);
        if (!value)
            return failure(value.error());
        field.set(component, std::move(*value));
    }
    return component;
}

/// The field that a property such as "Mover.speed" sets, or null if the property is the user's own.
const FieldInfo* componentField(std::string_view propertyName);

} // namespace rehearsal
