#pragma once

#include "core/edit/commands/BehaviorCommands.h"
#include "core/edit/commands/LayerCommands.h"
#include "core/edit/commands/LevelCommands.h"
#include "core/edit/commands/ObjectCommands.h"
#include "core/edit/commands/PrefabCommands.h"
#include "core/edit/commands/TileCommands.h"
#include "core/edit/commands/TilesetCommands.h"
#include "core/edit/commands/ValueCommands.h"

namespace rehearsal {

/// What the user meant. Tools, panels and scripts all change a level by running these. Each has:
///
/// - `keyword`, its name in scripts;
/// - `describe(a)`, which names its members to a script's reader;
/// - `perform(transaction)`, which returns the name of the step. One that refuses may leave edits behind, and the
///   transaction takes them back.
using Command = std::variant<
    PlaceObject, MoveObjects, DuplicateObjects, RemoveObjects, FlipObjects, RotateObjects, ScaleObjects, SetPoints,
    OrderObjects, AlignObjects, DistributeObjects, MoveToLayer, MakePrefab, ApplyToPrefab, ResetToPrefab, DetachPrefab,
    SetField, SetProperty, RemoveProperty, SetMember, RemoveMember, RemoveComponent, PaintTiles, Fill, StampTiles,
    FillArea, PaintTerrain, MoveTiles, ReplaceTiles, AddLayer, RemoveLayers, DuplicateLayers, MergeLayerDown,
    MoveLayers, GroupLayers, UngroupLayer, AddTileset, CreateTileset, AddTileImages, RemoveTileset, ExtractTileset,
    FitTileset, SetTileShapes, SetTileAnimation, SetTerrainSet, ResizeLevel, Paste, RelinkFile, ReloadFile, NewBehavior,
    MakeBehaviorUnique, AddState, RemoveStates, ChangeState, MoveStates, NestStates, PasteStates, SetActions,
    AddTransition, ChangeTransition, RemoveTransition, SetParameter, SetVariable, RemoveDeclaration>;

} // namespace rehearsal
