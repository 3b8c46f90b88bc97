#include "core/edit/EditsBetween.h"

#include <unordered_map>

namespace rehearsal {
namespace {

/// Of two lists, the most items that are in both and in the same order.
struct Pairing {
    template <typename Item>
    Pairing(const std::vector<Item>& from, const std::vector<Item>& to, const auto& idOf, const auto& canBecome)
        : stays(from.size())
        , origins(to.size(), -1)
    {
        std::unordered_map<decltype(idOf(from[0])), int> positions;
        for (int index = 0; const Item& item : from)
            positions.emplace(idOf(item), index++);

        // The longest rising run of origins: `ends` has the best last link for each length.
        struct Link {
            int origin = 0;
            int index = 0;
            int before = -1;
        };
        std::vector<Link> links;
        std::vector<int> ends;
        for (int index = 0; index < std::ssize(to); ++index) {
            const auto found = positions.find(idOf(to[index]));
            if (found == positions.end() || !canBecome(from[found->second], to[index]))
                continue;
            const auto length =
                std::ranges::lower_bound(ends, found->second, {}, [&](int link) { return links[link].origin; })
                - ends.begin();
            ends.resize(std::max(std::ssize(ends), length + 1));
            ends[length] = static_cast<int>(links.size());
            links.push_back({found->second, index, length == 0 ? -1 : ends[length - 1]});
        }
        for (int link = ends.empty() ? -1 : ends.back(); link >= 0; link = links[link].before) {
            stays[links[link].origin] = true;
            origins[links[link].index] = links[link].origin;
        }
    }

    /// For each item of the first list.
    std::vector<bool> stays;
    /// For each of the second, where it is in the first, or -1.
    std::vector<int> origins;
};

/// No edit changes these of a layer that stays in the level.
bool isStoredAlike(const Layer& from, const Layer& to)
{
    return from.kind == to.kind && from.encoding == to.encoding && from.chunked == to.chunked
           && from.storedBlocks == to.storedBlocks;
}

SwapCells cellsBetween(const Layer& from, const Layer& to)
{
    static constexpr TileGrid::Chunk blank{};
    SwapCells edit{to.id};
    const auto compare = [&](const CellRect& area) {
        const auto cellsOf = [&](const Layer& layer) {
            const TileGrid::Chunk* chunk = layer.cells.chunkAt(area.origin());
            return std::span(chunk ? *chunk : blank);
        };
        const std::span old = cellsOf(from);
        const std::span now = cellsOf(to);
        for (int y = area.y; y < area.bottom() && old.data() != now.data(); ++y) {
            const std::size_t first = area.indexOf({area.x, y});
            const std::span row = now.subspan(first, area.width);
            if (!std::ranges::equal(row, old.subspan(first, area.width))) {
                edit.runs.push_back({{area.x, y}, area.width});
                edit.gids.insert(edit.gids.end(), row.begin(), row.end());
            }
        }
    };
    std::ranges::for_each(to.cells.chunks(), compare);
    for (const CellRect& area : from.cells.chunks()) {
        if (!to.cells.chunkAt(area.origin()))
            compare(area);
    }
    return edit;
}

/// All goes out before anything comes in, since an object or a layer may have changed its parent.
struct Stages {
    void compare(LayerId group, const std::vector<Layer>& from, const std::vector<Layer>& to)
    {
        const Pairing pairing(from, to, [](const Layer& layer) { return layer.id; }, isStoredAlike);
        for (auto index = static_cast<int>(from.size()) - 1; index >= 0; --index) {
            if (!pairing.stays[index])
                removals.emplace_back(SwapLayerPresence{{group, index}});
        }
        for (int index = 0; index < std::ssize(to); ++index) {
            if (pairing.origins[index] < 0)
                insertions.emplace_back(SwapLayerPresence{{group, index}, to[index]});
            else
                compare(from[pairing.origins[index]], to[index]);
        }
    }

    void compare(const Layer& from, const Layer& to)
    {
        if (const LayerSettings& settings = to; settings != static_cast<const LayerSettings&>(from))
            changes.emplace_back(SwapLayerSettings{to.id, settings});
        if (SwapCells cells = cellsBetween(from, to); !cells.runs.empty())
            changes.emplace_back(std::move(cells));
        if (from.objects != to.objects)
            compare(to.id, *from.objects, *to.objects);
        compare(to.id, from.children, to.children);
    }

    void compare(LayerId layer, const ObjectList& from, const ObjectList& to)
    {
        const Pairing pairing(
            from, to, [](const Cow<Object>& object) { return object->id; },
            [](const Cow<Object>& /*old*/, const Cow<Object>& /*now*/) { return true; });
        SwapObjectPresence gone;
        SwapObjects changed;
        SwapObjectPresence added;
        for (std::size_t index = 0; index < from.size(); ++index) {
            if (!pairing.stays[index])
                gone.toRemove.push_back(from[index]->id);
        }
        for (int index = 0; index < std::ssize(to); ++index) {
            if (pairing.origins[index] < 0)
                added.toInsert.push_back({layer, index, to[index]});
            else if (from[pairing.origins[index]] != to[index])
                changed.objects.push_back(to[index]);
        }
        if (!gone.toRemove.empty())
            removals.emplace_back(std::move(gone));
        if (!changed.objects.empty())
            changes.emplace_back(std::move(changed));
        if (!added.toInsert.empty())
            insertions.emplace_back(std::move(added));
    }

    std::vector<Edit> removals;
    std::vector<Edit> changes;
    std::vector<Edit> insertions;
};

} // namespace

std::vector<Edit> editsBetween(const Map& from, const Map& to)
{
    Stages stages;
    stages.compare(LayerId::None, from.layers, to.layers);
    if (const MapSettings& settings = to; settings != static_cast<const MapSettings&>(from))
        stages.changes.emplace_back(SwapMapSettings{settings});
    if (from.tilesets != to.tilesets)
        stages.changes.emplace_back(SwapTilesetList{to.tilesets});

    std::vector<Edit> edits = std::move(stages.removals);
    std::ranges::move(stages.changes, std::back_inserter(edits));
    std::ranges::move(stages.insertions, std::back_inserter(edits));
    return edits;
}

} // namespace rehearsal
