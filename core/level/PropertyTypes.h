#pragma once

#include "core/level/Property.h"

#include <algorithm>

namespace rehearsal {

/// A class or an enum, as a Tiled project declares it.
struct PropertyType {
    std::string name;
    bool isClass = false;
    /// What a class may be used for: "property", "object", "tile" and so on.
    std::vector<std::string> uses;
    /// A class's members, with their defaults.
    Properties members;
    /// An enum's names.
    std::vector<std::string> values;
    bool valuesAreFlags = false;
    bool storesNumbers = false;

    bool operator==(const PropertyType&) const = default;
};

struct PropertyTypes {
    std::vector<PropertyType> all;

    /// One name may serve two classes whose uses differ.
    const PropertyType* findClass(std::string_view name, std::string_view use) const
    {
        const auto found = std::ranges::find_if(all, [&](const PropertyType& type) {
            return type.isClass && type.name == name && std::ranges::count(type.uses, use) > 0;
        });
        return found == all.end() ? nullptr : &*found;
    }

    const PropertyType* findEnum(std::string_view name) const
    {
        const auto found =
            std::ranges::find_if(all, [&](const PropertyType& type) { return !type.isClass && type.name == name; });
        return found == all.end() ? nullptr : &*found;
    }

    bool operator==(const PropertyTypes&) const = default;
};

} // namespace rehearsal
