#pragma once

#include "core/base/Result.h"
#include "core/level/Layer.h"

// A command is what the user meant. Tools, panels and scripts all change a level by running these.

namespace rehearsal {

using ObjectIds = std::vector<ObjectId>;

/// With no layer, a new object layer is made for it.
struct PlaceObject {
    LayerId layer{};
    Object object;
};

struct MoveObjects {
    ObjectIds ids;
    Vec2 by;
};

/// Links among the copies lead to the copies.
struct DuplicateObjects {
    ObjectIds ids;
    Vec2 by;
};

struct RemoveObjects {
    ObjectIds ids;
};

/// Mirrors the pictures of tile objects, each in its own place.
struct FlipObjects {
    ObjectIds ids;
    bool horizontally = true;
};

/// Some objects, or one layer.
using Subject = std::variant<ObjectIds, LayerId>;

/// Sets one of `objectFields` or `layerFields`.
struct SetField {
    Subject subject;
    std::string name;
    Value value;
};

struct SetProperty {
    Subject subject;
    Property property;
};

struct RemoveProperty {
    Subject subject;
    std::string name;
};

/// Takes a component's properties off objects, and switches it off where a prefab or tile would still give it.
struct RemoveComponent {
    ObjectIds ids;
    std::string name;
};

/// Sets a property on tiles, in their tilesets.
struct SetTileProperty {
    std::vector<Gid> gids;
    Property property;
};

struct PaintTiles {
    struct Dab {
        Cell cell;
        Gid gid = 0;
    };

    LayerId layer{};
    /// Of two for one cell, the later counts.
    std::vector<Dab> dabs;
};

/// Replaces the area of equal cells around `start`, joined by their edges.
struct Fill {
    LayerId layer{};
    Cell start;
    Gid gid = 0;
};

/// Makes everything that refers to one file refer to another, in the level and in its tilesets and prefabs.
struct RelinkFile {
    std::string from;
    std::string to;
};

using Command =
    std::variant<PlaceObject, MoveObjects, DuplicateObjects, RemoveObjects, FlipObjects, SetField, SetProperty,
                 RemoveProperty, RemoveComponent, SetTileProperty, PaintTiles, Fill, RelinkFile>;

class Transaction;

// Each returns the name of the step. One that refuses may leave edits behind, which the transaction takes back.
Result<Message> perform(const PlaceObject& command, Transaction& transaction);
Result<Message> perform(const MoveObjects& command, Transaction& transaction);
Result<Message> perform(const DuplicateObjects& command, Transaction& transaction);
Result<Message> perform(const RemoveObjects& command, Transaction& transaction);
Result<Message> perform(const FlipObjects& command, Transaction& transaction);
Result<Message> perform(const SetField& command, Transaction& transaction);
Result<Message> perform(const SetProperty& command, Transaction& transaction);
Result<Message> perform(const RemoveProperty& command, Transaction& transaction);
Result<Message> perform(const RemoveComponent& command, Transaction& transaction);
Result<Message> perform(const SetTileProperty& command, Transaction& transaction);
Result<Message> perform(const PaintTiles& command, Transaction& transaction);
Result<Message> perform(const Fill& command, Transaction& transaction);
Result<Message> perform(const RelinkFile& command, Transaction& transaction);

} // namespace rehearsal
