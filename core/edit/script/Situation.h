#pragma once

#include "core/edit/Editor.h"

namespace rehearsal {

/// Where the user is when a command or a script runs.
struct Situation {
    /// Sorted by id.
    Cow<ObjectIds> objects;
    CellSet cells;
    LayerId layer{};
    std::optional<Cell> cursor;
};

struct NamedTileset {
    std::string name;
    Gid firstGid = 0;

    bool operator==(const NamedTileset&) const = default;
};

std::vector<NamedTileset> namedTilesets(const Level& level);

/// The newest version of the "macro" line that this build reads.
constexpr int macroVersion = 1;

/// What the words of a script that depend on the moment stand for.
struct ScriptState {
    Situation given;

    // From the last "macro" line.
    /// The cell that goes to the cursor.
    std::optional<Cell> anchor;
    /// What gids mean. With none, they are the level's.
    std::vector<NamedTileset> tilesets;

    /// What the script has added, in order.
    ObjectIds objects;
    LayerIds layers;
    /// The objects of the last line that added any.
    ObjectIds latest;

    void noteAdded(const NextIds& before, const NextIds& after);
};

/// The first cell that a command names, other than by way of the selection.
std::optional<Cell> anchorOf(Command command, const Situation& situation, const Grid& grid);
/// Moves all the places that a command names as `from` goes to `to`. The selected cells stay where they are.
void carry(Command& command, const Situation& situation, const Grid& grid, Cell from, Cell to);

} // namespace rehearsal
