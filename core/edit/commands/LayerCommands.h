#pragma once

#include "core/base/Result.h"
#include "core/level/Layer.h"

namespace rehearsal {

class Transaction;

struct AddLayer {
    LayerKind kind = LayerKind::Tiles;
    /// By default, one that tells its kind.
    std::string name;
    /// By default it goes on top of all.
    LayerId above{};

    static constexpr std::string_view keyword = "addLayer";
    static constexpr std::array<std::string_view, 4> names{"tilelayer", "objectgroup", "imagelayer", "group"};
    void describe(auto& a) { a.choice("type", kind, names).maybe("name", name).maybe("above", above); }
    Result<Message> perform(Transaction& transaction) const;
};

struct RemoveLayers {
    LayerIds layers;

    static constexpr std::string_view keyword = "removeLayers";
    void describe(auto& a) { a("layers", layers); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Links among the copied objects lead to the copies.
struct DuplicateLayers {
    LayerIds layers;

    static constexpr std::string_view keyword = "duplicateLayers";
    void describe(auto& a) { a("layers", layers); }
    Result<Message> perform(Transaction& transaction) const;
};

struct MergeLayerDown {
    LayerId layer{};

    static constexpr std::string_view keyword = "mergeLayerDown";
    void describe(auto& a) { a("layer", layer); }
    Result<Message> perform(Transaction& transaction) const;
};

struct MoveLayers {
    LayerIds layers;
    /// How many of the group's layers, as they are now, are to stay below them.
    int index = 0;
    /// By default, the top of the tree.
    LayerId group{};

    static constexpr std::string_view keyword = "moveLayers";
    void describe(auto& a) { a("layers", layers)("index", index).maybe("group", group); }
    Result<Message> perform(Transaction& transaction) const;
};

struct GroupLayers {
    LayerIds layers;

    static constexpr std::string_view keyword = "groupLayers";
    void describe(auto& a) { a("layers", layers); }
    Result<Message> perform(Transaction& transaction) const;
};

/// The layers take over the group's offset, opacity, tint and parallax, so they look as before.
struct UngroupLayer {
    LayerId layer{};

    static constexpr std::string_view keyword = "ungroupLayer";
    void describe(auto& a) { a("layer", layer); }
    Result<Message> perform(Transaction& transaction) const;
};

} // namespace rehearsal
