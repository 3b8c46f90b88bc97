#pragma once

#include "core/edit/Subject.h"

namespace rehearsal {

class Transaction;

/// Sets one of the fields that `fieldsOf` gives.
struct SetField {
    Subject subject;
    std::string name;
    Value value;

    static constexpr std::string_view keyword = "setField";
    void describe(auto& a) { a.spread(subject)("name", name).fieldValue(subject, name, value); }
    Result<Message> perform(Transaction& transaction) const;
};

struct SetProperty {
    Subject subject;
    Property property;

    static constexpr std::string_view keyword = "setProperty";
    void describe(auto& a) { a.spread(subject).spread(property); }
    Result<Message> perform(Transaction& transaction) const;
};

struct RemoveProperty {
    Subject subject;
    std::string name;

    static constexpr std::string_view keyword = "removeProperty";
    void describe(auto& a) { a.spread(subject)("name", name); }
    Result<Message> perform(Transaction& transaction) const;
};

/// The name of a property, and then names of members and positions in lists, which count from 0.
using MemberPath = std::vector<std::string>;

/// Sets one part of a class or list, and leaves the rest as each thing has it. One past a list's end adds an item.
struct SetMember {
    Subject subject;
    MemberPath path;
    /// Its name does not count.
    Property member;

    static constexpr std::string_view keyword = "setMember";
    void describe(auto& a) { a.spread(subject)("path", path).spread(member); }
    Result<Message> perform(Transaction& transaction) const;
};

struct RemoveMember {
    Subject subject;
    MemberPath path;

    static constexpr std::string_view keyword = "removeMember";
    void describe(auto& a) { a.spread(subject)("path", path); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Takes a component's properties off objects, and switches it off where a prefab or tile would still give it.
struct RemoveComponent {
    ObjectIds ids;
    std::string name;

    static constexpr std::string_view keyword = "removeComponent";
    void describe(auto& a) { a("ids", ids)("name", name); }
    Result<Message> perform(Transaction& transaction) const;
};

} // namespace rehearsal
