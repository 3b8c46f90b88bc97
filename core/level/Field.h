#pragma once

#include "core/base/Limits.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/level/Property.h"

#include <limits>
#include <type_traits>

namespace rehearsal {

/// When Tiled writes a field that has its usual value.
enum class Written : std::uint8_t { IfUnusual, InJson, Always };

/// What readers, writers and the inspector know about a field, whatever it belongs to.
struct FieldInfo {
    std::string_view name;
    /// Only where JSON calls the field something else.
    std::string_view jsonName;
    /// The inspector shows the fields that have a label.
    Phrase label;
    Phrase unit;
    Phrase help;
    /// The names of an enum, whose value is an index into them.
    std::span<const std::string_view> choices;
    double minimum = std::numeric_limits<double>::lowest();
    double maximum = std::numeric_limits<double>::max();
    Written written = Written::IfUnusual;
    /// The value of a field that is absent. An optional member without one is written whenever it is set.
    Value usual;

    /// For a component's field that matters in only one of its modes.
    std::string_view onlyInMode;
    /// A colour that XML spells without its "#".
    bool bareInXml = false;

    // These follow from the member's type.
    ValueType type = ValueType::String;
    bool optional = false;

    bool accepts(const Value& value) const
    {
        const std::optional<double> number = numberIn(value);
        return !number || (*number >= minimum && *number <= maximum);
    }

    /// Says what `accepts` wants of the field, which is called `subject`.
    Message rangeRule(Message subject) const
    {
        return say("Fields", "%1 must be between %2 and %3")
            .arg(std::move(subject))
            .arg(formatNumber(minimum))
            .arg(formatNumber(maximum));
    }
};

template <typename Owner>
struct Field : FieldInfo {
    Value (*get)(const Owner&) = nullptr;
    /// The value must have the field's type, or be unset if the field is optional.
    void (*set)(Owner&, Value) = nullptr;
    bool (*same)(const Owner&, const Owner&) = nullptr;
};

template <typename Owner>
using Fields = std::vector<Field<Owner>>;

template <typename Owner>
const Field<Owner>* findField(const Fields<Owner>& fields, std::string_view name)
{
    for (const Field<Owner>& candidate : fields) {
        if (candidate.name == name)
            return &candidate;
    }
    return nullptr;
}

namespace detail {

template <typename T>
struct Member {
    using Plain = T;
};

template <typename T>
struct Member<std::optional<T>> {
    using Plain = T;
};

template <typename Owner, typename T>
std::pair<Owner, T> partsOf(T Owner::*);

template <typename T>
constexpr ValueType typeOf()
{
    if constexpr (std::is_same_v<T, bool>)
        return ValueType::Bool;
    else if constexpr (std::is_same_v<T, ObjectId>)
        return ValueType::Object;
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
        return ValueType::Int;
    else if constexpr (std::is_floating_point_v<T>)
        return ValueType::Float;
    else if constexpr (std::is_same_v<T, Color>)
        return ValueType::Color;
    else if constexpr (std::is_same_v<T, FileRef>)
        return ValueType::File;
    else
        return ValueType::String;
}

/// The alternative of `Value` that holds a T.
template <typename T>
using Held = std::conditional_t<typeOf<T>() == ValueType::Int, std::int64_t, T>;

} // namespace detail

/// Binds a description to a member.
template <auto member>
auto field(FieldInfo info)
{
    using Owner = decltype(detail::partsOf(member))::first_type;
    using T = decltype(detail::partsOf(member))::second_type;
    using Plain = detail::Member<T>::Plain;
    using Held = detail::Held<Plain>;
    constexpr bool optional = !std::is_same_v<T, Plain>;

    Field<Owner> result{std::move(info)};
    result.type = detail::typeOf<Plain>();
    result.optional = optional;
    if constexpr (std::is_integral_v<Plain>) {
        result.minimum = std::max<double>(result.minimum, std::numeric_limits<Plain>::min());
        result.maximum = std::min<double>(result.maximum, std::numeric_limits<Plain>::max());
    }
    result.get = [](const Owner& owner) -> Value {
        const T& value = owner.*member;
        if constexpr (optional)
            return value ? Value(static_cast<Held>(*value)) : Value();
        else
            return static_cast<Held>(value);
    };
    result.set = [](Owner& owner, Value value) {
        Held* held = std::get_if<Held>(&value);
        owner.*member = held ? T(static_cast<Plain>(std::move(*held))) : T();
    };
    result.same = [](const Owner& a, const Owner& b) { return a.*member == b.*member; };
    if constexpr (!optional)
        result.usual = result.get(Owner());
    return result;
}

} // namespace rehearsal
