#include "core/level/Property.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <algorithm>
#include <utility>

namespace rehearsal {

ValueType valueTypeNamed(std::string_view name)
{
    return static_cast<ValueType>(std::ranges::find(valueTypeNames, name) - valueTypeNames.begin());
}

std::optional<Value> parseValue(ValueType type, std::string_view text, std::string_view folder)
{
    switch (type) {
    case ValueType::Int:
        return parseInteger(text);
    case ValueType::Float:
        return parseNumber(text);
    case ValueType::Bool:
        return parseBool(text);
    case ValueType::Color:
        return text.empty() ? std::optional<Value>(Value()) : Color::parse(text);
    case ValueType::File:
        return FileRef::spelled(text, folder);
    case ValueType::Object: {
        const std::optional<std::int64_t> id = parseInteger(text);
        if (!id || !std::in_range<std::int32_t>(*id))
            return std::nullopt;
        return static_cast<ObjectId>(*id);
    }
    case ValueType::Class:
    case ValueType::List:
        return Value();
    case ValueType::String:
    case ValueType::Unknown:
        break;
    }
    return std::string(text);
}

std::string formatValue(const Value& value)
{
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string(); },
                          [](bool flag) { return std::string(flag ? "true" : "false"); },
                          [](std::int64_t integer) { return std::to_string(integer); },
                          [](double real) { return formatNumber(real); },
                          [](const std::string& text) { return text; },
                          [](Color color) { return color.longName(); },
                          [](const FileRef& file) { return file.spelling(); },
                          [](ObjectId id) { return std::to_string(number(id)); },
                      },
                      value);
}

std::optional<double> numberIn(const Value& value)
{
    if (const auto* real = std::get_if<double>(&value))
        return *real;
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return static_cast<double>(*integer);
    return std::nullopt;
}

const Property* Properties::find(std::string_view name) const
{
    const auto found = std::ranges::find(m_list->rbegin(), m_list->rend(), name, &Property::name);
    return found == m_list->rend() ? nullptr : &*found;
}

void Properties::set(Property property)
{
    std::vector<Property>& all = m_list.edit();
    if (const Property* old = find(property.name)) {
        all[old - all.data()] = std::move(property);
        return;
    }
    const auto place = std::ranges::find_if(all, [&](const Property& other) { return other.name > property.name; });
    all.insert(place, std::move(property));
}

void Properties::remove(std::string_view name)
{
    if (find(name))
        std::erase_if(m_list.edit(), [&](const Property& property) { return property.name == name; });
}

} // namespace rehearsal
