#pragma once

#include "core/formats/syntax/NodeReader.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/level/Field.h"

// Reads and writes whatever a field table describes.
//
// Every writer takes the value that the source text was read as (`old`, null for something new) beside the
// value to write, and touches only what differs.

namespace rehearsal {

/// Nothing if the field is absent, or so odd that a warning was given in its place.
std::optional<Value> readField(NodeReader& in, const FieldInfo& field);
void writeField(NodeWriter& out, const FieldInfo& field, const Value& value, bool instance);

template <typename Owner>
void readFields(NodeReader& in, const Fields<Owner>& fields, std::type_identity_t<Owner>& owner)
{
    for (const Field<Owner>& field : fields) {
        if (std::optional<Value> value = readField(in, field))
            field.set(owner, std::move(*value));
    }
}

/// An `instance` of a prefab states exactly the fields that it overrides.
template <typename Owner>
void writeFields(NodeWriter& out, const Fields<Owner>& fields, const std::type_identity_t<Owner>* old,
                 const std::type_identity_t<Owner>& now, bool instance = false)
{
    for (const Field<Owner>& field : fields) {
        if (old && field.same(*old, now))
            out.keep(field.name);
        else
            writeField(out, field, field.get(now), instance);
    }
}

/// A reader for things that are nothing but fields.
template <typename Owner>
auto fieldsReader(const Fields<Owner>& fields)
{
    return [&fields](NodeReader& in) {
        Owner owner;
        readFields(in, fields, owner);
        return owner;
    };
}

template <typename Owner>
auto fieldsWriter(const Fields<Owner>& fields)
{
    return [&fields](NodeWriter& out, const Owner* old, const Owner& now) { writeFields(out, fields, old, now); };
}

template <typename Owner>
void readChildFields(NodeReader& in, std::string_view name, const Fields<Owner>& fields, Owner& owner)
{
    in.child(name, [&](NodeReader& child) { readFields(child, fields, owner); });
}

/// Writes a child that is there only while one of its fields is unusual.
template <typename Owner>
void writeChildFields(NodeWriter& out, std::string_view name, const Fields<Owner>& fields, const Owner* old,
                      const Owner& now)
{
    const auto same = [&](const Owner& a, const Owner& b) {
        return std::ranges::all_of(fields, [&](const Field<Owner>& field) { return field.same(a, b); });
    };
    const Owner usual;
    if (same(old ? *old : usual, now)) {
        out.keepChild(name);
    } else if (same(usual, now)) {
        out.unsetChild(name);
    } else {
        const Owner* stated = old && !same(usual, *old) ? old : nullptr;
        out.setChild(name, [&](NodeWriter& child) { writeFields(child, fields, stated, now); });
    }
}

/// A member of something that may not be there.
template <typename Owner, typename Base, typename T>
const T* memberOf(const Owner* owner, T Base::* member)
{
    return owner ? &(owner->*member) : nullptr;
}

/// A list of whole numbers: "1,2,3" in XML, where an empty place is -1, and [1, 2, 3] in JSON.
std::vector<int> readIntegers(NodeReader& in, std::string_view name);
void writeIntegers(NodeWriter& out, std::string_view name, const std::vector<int>* old, const std::vector<int>& now);

} // namespace rehearsal
