#pragma once

#include "core/edit/Editor.h"
#include "core/level/LayerStyle.h"
#include "core/level/ObjectIndex.h"
#include "core/tools/Stamp.h"
#include "core/tools/Tool.h"

namespace rehearsal {

/// Where the user is in one level: the current layer, the selection, the tool and the gesture under way.
/// It takes pointer and keys, and runs commands. While it lives, it is the editor's one listener for changes.
class Workbench {
public:
    explicit Workbench(Editor& editor);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench();

    Editor& editor() { return m_editor; }
    const Level& level() const { return m_editor.level(); }
    const ObjectIndex& index() const { return m_index; }

    LayerId currentLayer() const { return m_layer; }
    /// Also picks a tool that suits the layer.
    void chooseLayer(LayerId id);
    /// Goes to the layer above for 1, and the one below for -1.
    void chooseNeighbourLayer(int direction);
    Tool tool() const { return m_tool; }
    /// Also picks a layer that suits the tool.
    void chooseTool(Tool tool);
    const Stamp& stamp() const { return m_stamp; }
    void chooseStamp(Stamp stamp);
    /// Sorted by id.
    const ObjectIds& selection() const { return m_selection; }
    void select(ObjectIds ids);
    /// All of the current object layer, or on another kind of layer all that can be picked.
    void selectAll();
    /// The selection, or with none the current layer.
    Subject subject() const { return m_selection.empty() ? Subject(m_layer) : Subject(m_selection); }

    void press(const Pointer& pointer, Button button);
    void move(const Pointer& pointer);
    void release(Button button);
    bool inGesture() const { return m_gesture != nullptr; }
    Rect band() const { return m_gesture ? m_gesture->band() : Rect(); }
    /// Ends the gesture as if its button were released. Anything else that edits calls this first.
    void finishGesture();
    void cancelGesture();
    /// Cancels the gesture, or with none clears the selection.
    void escape();

    /// Runs a command as one step. A refusal is also passed to `onRefusal`.
    Result<> run(const Command& command);
    /// Moves the selection by pixels, or by whole tiles.
    void nudge(Cell direction, bool wholeTiles);
    void duplicateSelection();
    void toggleLayerSolid(LayerId id);
    /// Whether all the stamp's tiles are solid by themselves.
    bool isStampSolid() const;
    void toggleStampSolid();
    /// Switches a layer's field that is on or off, such as "visible".
    void toggleLayerField(LayerId id, const std::string& name);
    /// Places an instance of a prefab with its middle at the pointer, and selects it.
    void placePrefab(const std::string& path, const Pointer& pointer);

    /// The current layer if it is a tile layer that can be painted on, or why it is not.
    Result<StyledLayer> paintableLayer() const;
    /// How far a layer is drawn from its place.
    Vec2 shiftOf(LayerId id, const Pointer& pointer) const;
    /// The cell of the current layer under the pointer.
    Cell cellAt(const Pointer& pointer) const;
    /// The visible, unlocked objects that meet a screen area, from the bottom up.
    ObjectIds objectsIn(const Rect& area, const Pointer& pointer) const;

    /// With the screen area, before layer offsets, in which objects changed. It is invalid if none did.
    std::function<void(const ChangeSet&, const Rect& dirty)> onChange;
    /// The layer, tool, stamp or selection changed.
    std::function<void()> onChoice;
    std::function<void(const Error&)> onRefusal;

private:
    void follow(const ChangeSet& changes);
    LayerId usableLayer(LayerKind kind, LayerId preferred) const;
    void enter(LayerId id);
    void announceChoice() const;
    void refuse(const Error& error) const;

    Editor& m_editor;
    ObjectIndex m_index;
    LayerId m_layer{};
    LayerId m_lastTileLayer{};
    LayerId m_lastObjectLayer{};
    Tool m_tool = Tool::Select;
    Tool m_lastTileTool = Tool::Stamp;
    Stamp m_stamp;
    ObjectIds m_selection;
    std::unique_ptr<Gesture> m_gesture;
    Button m_gestureButton = Button::Left;
};

} // namespace rehearsal
