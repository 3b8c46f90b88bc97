#pragma once

#include "core/base/Result.h"
#include "core/level/Level.h"

namespace rehearsal {

class Transaction;

/// Something that an instance may state for itself in place of what its prefab has.
struct Override {
    /// With neither, all of them.
    std::string field;
    std::string property;
};

/// Whether an instance states one.
bool overrides(const Object& instance, const Override& what);

/// Makes a template of an object, which becomes its first instance. Saving writes it beside the level.
struct MakePrefab {
    ObjectId id{};
    /// By default, the object's.
    std::string name;

    static constexpr std::string_view keyword = "makePrefab";
    void describe(auto& a) { a("id", id).maybe("name", name); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Moves an instance's overrides into its prefab. Links stay, since an id means nothing in another level.
struct ApplyToPrefab {
    ObjectId id{};
    Override what;

    static constexpr std::string_view keyword = "applyToPrefab";
    void describe(auto& a) { a("id", id).maybe("field", what.field).maybe("property", what.property); }
    Result<Message> perform(Transaction& transaction) const;
};

struct ResetToPrefab {
    ObjectIds ids;
    Override what;

    static constexpr std::string_view keyword = "resetToPrefab";
    void describe(auto& a) { a("ids", ids).maybe("field", what.field).maybe("property", what.property); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Makes plain objects of instances. They look and act as before.
struct DetachPrefab {
    ObjectIds ids;

    static constexpr std::string_view keyword = "detachPrefab";
    void describe(auto& a) { a("ids", ids); }
    Result<Message> perform(Transaction& transaction) const;
};

} // namespace rehearsal
