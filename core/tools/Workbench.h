#pragma once

#include "core/edit/script/Situation.h"
#include "core/level/ObjectIndex.h"
#include "core/level/TilesetTable.h"
#include "core/tools/Brush.h"
#include "core/tools/Tool.h"

namespace rehearsal {

/// What is selected. Undo and redo bring it back with the level.
struct Focus {
    /// The layers that are chosen, with the current one first.
    LayerIds layers;
    /// Sorted by id.
    Cow<ObjectIds> objects;
    CellSet cells;
    /// Of the one selected polygon, in order.
    std::vector<int> points;

    bool operator==(const Focus&) const = default;
};

/// Where the user is in one level: the selection, the tool and the gesture under way. It takes the pointer, and runs
/// commands. While it lives, it is the editor's one listener for changes.
class Workbench {
public:
    using Job = std::function<Result<>()>;
    /// It must own what it uses, and touch nothing but the transaction, since it runs on another thread.
    using Work = std::function<Result<>(Transaction&)>;
    /// Sees to the selection, once the level has changed.
    using Then = std::function<void()>;

    explicit Workbench(Editor& editor);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench();

    Editor& editor() { return m_editor; }
    const LevelStore& store() const { return m_editor.store(); }
    const Level& level() const { return m_editor.level(); }
    /// On the screen, before each layer's offset.
    const std::map<LayerId, Rect>& selectionBoundsByLayer() const;
    const ObjectIndex& index() const { return m_index; }

    /// The screen area, before layer offsets, in which the last change set changed objects.
    const Rect& lastObjectArea() const { return m_objectArea; }

    const Focus& focus() const { return m_focus; }
    LayerId currentLayer() const { return m_focus.layers.empty() ? LayerId::None : m_focus.layers[0]; }
    const ObjectIds& selection() const { return *m_focus.objects; }
    /// The first becomes the current layer. Also picks a tool that suits it.
    void chooseLayers(LayerIds ids);
    void chooseLayer(LayerId id) { chooseLayers({id}); }
    void select(ObjectIds ids);
    /// Selects an object, if it is there, and asks for it to be brought into view.
    void goTo(ObjectId id);
    void selectCells(const CellSet& cells);
    void selectPoints(std::vector<int> points);
    /// The layer of a kind that was current last, or the top one, if it is neither hidden nor locked.
    LayerId usableLayer(LayerKind kind) const;

    /// What the inspector shows: what was last passed to `inspect`, or else the selection, or else the current layer.
    Subject subject() const;
    void inspect(const Subject& subject);

    /// Where the selection turns about, while it has handles for turning in place of those for sizing.
    const std::optional<Vec2>& pivot() const { return m_pivot; }
    void setPivot(std::optional<Vec2> pivot);

    Tool tool() const { return m_tool; }
    /// Whether keys have their meanings for tiles or for objects.
    Scope scope() const;
    /// Also picks a layer that suits the tool.
    void chooseTool(Tool tool);
    const Brush& brush() const { return m_brush; }
    void changeBrush(const std::function<void(Brush&)>& change);
    // These also pick a tool that uses what is chosen.
    void chooseStamp(Stamp stamp);
    void chooseTerrain(const TerrainChoice& terrain);
    void choosePrefab(const std::string& path);
    /// Returns the path that the level knows the prefab by. A refusal is also passed to `onRefusal`.
    Result<std::string> loadPrefab(const std::string& path);
    /// Lets the user click an object, and then runs the command that `link` makes for it.
    void pickLink(std::function<Command(ObjectId)> link);
    void finishLink(ObjectId target);

    void press(const Pointer& pointer, Button button);
    void move(const Pointer& pointer);
    void release(Button button);
    void leave() { m_pointer.reset(); }
    /// Where the pointer is, while it is over the view.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    /// What the gesture, or a press now, would do.
    Sketch sketch() const;
    /// The area of equal cells around one on the current layer. It is kept, since the pointer mostly stays in it.
    const CellSet& areaAround(Cell cell) const;

    bool inGesture() const { return m_gesture != nullptr; }
    /// Starts a gesture that no press begins.
    void start(std::unique_ptr<Gesture> gesture, const Pointer& pointer);
    /// Ends the gesture as it stands. Anything else that edits calls this first.
    void finishGesture();
    void cancelGesture();
    /// Returns whether there is a gesture that took back its last click.
    bool stepBack();
    /// Cancels the gesture, or else goes back to Select, or else clears the selection.
    void escape();

    /// Runs a command as one step, and selects what it adds. It refuses one that names an object on a locked layer. A
    /// refusal is also passed to `onRefusal`.
    Result<> run(const Command& command) { return run(std::span(&command, 1)); }
    Result<> run(std::span<const Command> commands, Message label = {});
    Result<> runThen(std::vector<Command> commands, const Then& select, Message label = {});
    /// For commands that depend on those before them. It knows nothing of locks.
    Result<> perform(Work work, const Then& select = {}, Message label = {});
    /// Selects the objects, or else the layers, that the last step added.
    void selectAdded();
    Result<> refuse(Error error) const;

    /// Call once a step is made: random brushes get new luck. Returns what was selected when the step began.
    Focus endStep();
    /// Undoes or redoes steps in turn, and selects what was selected then, if that is known. Returns them as they are
    /// afterwards.
    Result<std::vector<Cow<Step>>> toggle(std::vector<Cow<Step>> steps, const std::optional<Focus>& focus);
    /// Selects as much of it as is still there.
    void refocus(const Focus& focus);
    /// What a script that runs now acts on.
    Situation situation(const Focus& focus) const;

    /// For long work that changes no level. It runs aside, so it must own what it reads. Nothing if it is given up.
    template <typename Find>
    auto workOut(Find find)
    {
        const auto answer = std::make_shared<std::optional<std::invoke_result_t<Find>>>();
        const auto job = [answer, find = std::move(find)] {
            *answer = find();
            return Result<>();
        };
        return waitFor(job) ? std::move(*answer) : std::nullopt;
    }

    /// Has a job done, and waits for it. One that uses another thread may give up with an error, and let the job run
    /// on unseen. Every step goes through it before it is made, and so do undo and redo.
    std::function<Result<>(Job)> aside = [](const Job& job) { return job(); };
    std::function<void(const ChangeSet&)> onChange;
    /// The tool, the brush or the selection changed.
    std::function<void()> onChoice;
    std::function<void(const Error&)> onRefusal;
    /// Undo or redo changed this part of the screen.
    std::function<void(const Rect&)> onReveal;
    /// The user asked for a menu: of these objects if there are any, or else of what the selection can do.
    std::function<void(const ObjectIds& stack)> onMenu;
    /// An object was double-clicked, or made and needs a value typed.
    std::function<void(ObjectId)> onOpen;

private:
    /// Returns the area in which objects changed.
    static Rect reindex(ObjectIndex& index, const Level& level, const ChangeSet& changes);

    Result<> waitFor(Job job);
    Result<> onDraft(const std::function<Result<>(Editor&)>& work, const Then& then);
    void follow(const ChangeSet& changes, const Rect& objectArea);
    void followTilesets();
    bool dropWhatIsGone();
    void dropObjects();
    void enter(LayerIds layers);
    void proceed(Gesture::Next next);
    void announceChoice() const;
    Rect selectionBounds() const;

    /// The area is before the current layer's offset.
    void reveal(const Rect& area) const;

    Editor& m_editor;
    bool m_waiting = false;
    ObjectIndex m_index;
    /// What `selectionBoundsByLayer` found for the selection `m_measured`. A frame asks several times.
    mutable std::map<LayerId, Rect> m_boundsByLayer;
    mutable Cow<ObjectIds> m_measured;
    /// What the brush's gids mean.
    TilesetTable m_tilesets;

    Focus m_focus;
    std::optional<Focus> m_focusBefore;
    std::optional<Subject> m_inspected;
    std::optional<Vec2> m_pivot;
    LayerId m_lastTileLayer{};
    LayerId m_lastObjectLayer{};
    ObjectIds m_addedObjects;
    LayerIds m_addedLayers;
    Rect m_objectArea;
    /// What undo scrolls to.
    Rect m_changedArea;

    Tool m_tool = Tool::Select;
    Tool m_lastTileTool = Tool::Stamp;
    Brush m_brush;
    std::function<Command(ObjectId)> m_link;
    std::optional<Pointer> m_pointer;
    mutable CellSet m_area;
    std::unique_ptr<Gesture> m_gesture;
    /// While it is down.
    std::optional<Button> m_gestureButton;
};

} // namespace rehearsal
