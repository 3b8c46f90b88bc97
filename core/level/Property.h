#pragma once

#include "core/base/Color.h"
#include "core/base/Cow.h"
#include "core/base/FileRef.h"
#include "core/base/Ids.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace rehearsal {

/// The value of a property or a field. The first alternative is "not set".
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, Color, FileRef, ObjectId>;

enum class ValueType : std::uint8_t { String, Int, Float, Bool, Color, File, Object, Class, List, Unknown };

/// Tiled's names for the types before `Unknown`.
constexpr std::array<std::string_view, 9> valueTypeNames{"string", "int",    "float", "bool", "color",
                                                         "file",   "object", "class", "list"};

ValueType valueTypeNamed(std::string_view name);

/// Reads a value as files spell it. A path is taken to be relative to `folder`.
std::optional<Value> parseValue(ValueType type, std::string_view text, std::string_view folder);
/// Spells a value as a property does in TMX.
std::string formatValue(const Value& value);
/// The value of a float or an int.
std::optional<double> numberIn(const Value& value);

struct Property {
    /// Empty for an item of a list.
    std::string name;
    ValueType type = ValueType::String;
    /// Text that does not fit the type is kept as a string.
    Value value = std::string();
    /// The class or enum, or for `Unknown` the type as the file names it.
    std::string typeName;
    /// The members of a class that are set, or the items of a list.
    std::vector<Property> members;
    /// JSON gives class members no types, so without a declaration the type is only a guess.
    bool typeGuessed = false;

    bool operator==(const Property&) const = default;
};

/// Properties in the order of their file.
class Properties {
public:
    Properties() = default;
    explicit Properties(std::vector<Property> list) : m_list(std::move(list)) {}

    const std::vector<Property>& list() const { return *m_list; }
    auto begin() const { return m_list->begin(); }
    auto end() const { return m_list->end(); }
    bool empty() const { return m_list->empty(); }

    /// Of two with one name the last counts, as in Tiled.
    const Property* find(std::string_view name) const;

    /// A new property goes where Tiled would sort it.
    void set(Property property);
    void remove(std::string_view name);

    bool operator==(const Properties&) const = default;

private:
    Cow<std::vector<Property>> m_list;
};

/// Calls `visit` for the value of every property, class member and list item.
template <typename List, typename Visit>
void forEachValue(List& properties, const Visit& visit)
{
    for (auto& property : properties) {
        visit(property.value);
        forEachValue(property.members, visit);
    }
}

/// A copy in which `change` has replaced each value of type T. Storage stays shared if nothing changes.
template <typename T, typename Change>
Properties withValuesChanged(const Properties& properties, const Change& change)
{
    bool differs = false;
    forEachValue(properties.list(), [&](const Value& value) {
        const T* held = std::get_if<T>(&value);
        differs = differs || (held && change(*held) != *held);
    });
    if (!differs)
        return properties;
    std::vector<Property> list = properties.list();
    forEachValue(list, [&](Value& value) {
        if (T* held = std::get_if<T>(&value))
            *held = change(*held);
    });
    return Properties(std::move(list));
}

} // namespace rehearsal
