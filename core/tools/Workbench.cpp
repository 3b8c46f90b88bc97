#include "core/tools/Workbench.h"

#include "core/level/ObjectGeometry.h"
#include "core/sim/space/SolidRules.h"

namespace rehearsal {
namespace {

bool usable(const StyledLayer& styled)
{
    return styled.visible && !styled.locked;
}

/// Art that says which tile size it was drawn for is enlarged, in whole steps, on a map with larger tiles.
void scaleToGrid(Object& instance, const Level& level)
{
    const ResolvedObject resolved = level.resolve(instance);
    const Property* drawnFor =
        resolved.tile.tileset ? resolved.tile.tileset->properties.find("drawnForTileSize") : nullptr;
    const double tile = drawnFor ? numberIn(drawnFor->value).value_or(0) : 0;
    if (const double scale = tile > 0 ? std::floor(level.map().tileHeight / tile) : 1; scale > 1) {
        instance.width = resolved.size.x * scale;
        instance.height = resolved.size.y * scale;
    }
}

LayerId topLayerOf(const Level& level)
{
    const std::vector<StyledLayer> layers = styledLayers(level.map());
    return layers.empty() ? LayerId::None : layers.back().layer->id;
}

} // namespace

Workbench::Workbench(Editor& editor) : m_editor(editor), m_index(editor.level())
{
    editor.onChange = [this](const ChangeSet& changes) { follow(changes); };
    enter(topLayerOf(level()));
}

Workbench::~Workbench()
{
    m_editor.onChange = nullptr;
}

void Workbench::follow(const ChangeSet& changes)
{
    Rect dirty;
    if (changes.assets || changes.layerTree) {
        m_index = ObjectIndex(level());
    } else {
        for (const LayerId id : changes.objectLists)
            m_index.rebuild(level(), *level().findLayer(id));
        dirty = m_index.update(level(), changes.objects);
    }
    const bool lostLayer = changes.layerTree && !level().findLayer(m_layer);
    if (lostLayer)
        enter(topLayerOf(level()));
    const bool lostObjects = !changes.objectLists.empty()
                             && std::erase_if(m_selection, [&](ObjectId id) { return !level().placeOf(id); }) > 0;
    if (onChange)
        onChange(changes, dirty);
    if (lostLayer || lostObjects)
        announceChoice();
}

void Workbench::announceChoice() const
{
    if (onChoice)
        onChoice();
}

void Workbench::refuse(const Error& error) const
{
    if (onRefusal)
        onRefusal(error);
}

LayerId Workbench::usableLayer(LayerKind kind, LayerId preferred) const
{
    LayerId found{};
    for (const StyledLayer& styled : styledLayers(level().map())) {
        if (styled.layer->kind == kind && usable(styled) && (found == LayerId::None || found != preferred))
            found = styled.layer->id;
    }
    return found;
}

void Workbench::enter(LayerId id)
{
    m_layer = id;
    const Layer* layer = level().findLayer(id);
    const bool tiles = layer && layer->kind == LayerKind::Tiles;
    m_tool = tiles ? m_lastTileTool : Tool::Select;
    m_lastTileLayer = tiles ? id : m_lastTileLayer;
    m_lastObjectLayer = layer && layer->kind == LayerKind::Objects ? id : m_lastObjectLayer;
}

void Workbench::chooseLayer(LayerId id)
{
    finishGesture();
    if (id == m_layer || !level().findLayer(id))
        return;
    enter(id);
    m_selection.clear();
    announceChoice();
}

void Workbench::chooseNeighbourLayer(int direction)
{
    const std::vector<StyledLayer> layers = styledLayers(level().map());
    const auto current = std::ranges::find(layers, m_layer, [](const StyledLayer& styled) { return styled.layer->id; });
    if (const auto next = current - layers.begin() + direction; next >= 0 && next < std::ssize(layers))
        chooseLayer(layers[next].layer->id);
}

void Workbench::chooseTool(Tool tool)
{
    finishGesture();
    const bool tiles = infoOf(tool).needsTileLayer;
    const LayerKind kind = tiles ? LayerKind::Tiles : LayerKind::Objects;
    const Layer* current = level().findLayer(m_layer);
    const LayerId other = usableLayer(kind, tiles ? m_lastTileLayer : m_lastObjectLayer);
    if ((!current || current->kind != kind) && other != LayerId::None)
        enter(other);
    m_tool = tool;
    if (tiles) {
        m_lastTileTool = tool;
        m_selection.clear();
    }
    announceChoice();
}

void Workbench::chooseStamp(Stamp stamp)
{
    m_stamp = std::move(stamp);
    chooseTool(m_tool == Tool::Bucket ? Tool::Bucket : Tool::Stamp);
}

void Workbench::select(ObjectIds ids)
{
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    if (ids == m_selection)
        return;
    m_selection = std::move(ids);
    if (m_selection.size() == 1)
        enter(level().placeOf(m_selection[0])->layer);
    m_tool = m_selection.empty() ? m_tool : Tool::Select;
    announceChoice();
}

void Workbench::selectAll()
{
    finishGesture();
    const Layer* current = level().findLayer(m_layer);
    const bool onlyCurrent = current && current->kind == LayerKind::Objects;
    ObjectIds ids;
    for (const StyledLayer& styled : styledLayers(level().map())) {
        if (onlyCurrent ? styled.layer != current || styled.locked : !usable(styled))
            continue;
        for (const Cow<Object>& object : *styled.layer->objects)
            ids.push_back(object->id);
    }
    select(std::move(ids));
}

void Workbench::press(const Pointer& pointer, Button button)
{
    if (m_gesture) {
        if (button == Button::Right)
            cancelGesture();
        return;
    }
    Result<std::unique_ptr<Gesture>> gesture = infoOf(m_tool).begin(*this, pointer, button);
    if (!gesture) {
        refuse(gesture.error());
        return;
    }
    m_gesture = std::move(*gesture);
    m_gestureButton = button;
    move(pointer);
}

void Workbench::move(const Pointer& pointer)
{
    if (m_gesture)
        m_gesture->update(pointer);
}

void Workbench::release(Button button)
{
    if (button == m_gestureButton)
        finishGesture();
}

void Workbench::finishGesture()
{
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture))
        gesture->finish();
}

void Workbench::cancelGesture()
{
    if (std::exchange(m_gesture, nullptr))
        announceChoice();
}

void Workbench::escape()
{
    m_gesture ? cancelGesture() : select({});
}

void Workbench::toggleLayerSolid(LayerId id)
{
    const Layer* layer = level().findLayer(id);
    if (!layer)
        return;
    // Saying "not solid" would also overrule the layer's solid tiles, so the mark is taken away where that will do.
    Layer unmarked = *layer;
    unmarked.properties.remove("solid");
    if (isSolidLayer(unmarked) != isSolidLayer(*layer))
        run(RemoveProperty{id, "solid"});
    else
        run(SetProperty{id, {"solid", ValueType::Bool, !isSolidLayer(*layer)}});
}

bool Workbench::isStampSolid() const
{
    return !m_stamp.empty()
           && std::ranges::all_of(m_stamp.gids, [this](Gid gid) { return gid == 0 || isSolidTile(level().tile(gid)); });
}

void Workbench::toggleStampSolid()
{
    run(SetTileProperty{m_stamp.gids, {"solid", ValueType::Bool, !isStampSolid()}});
}

void Workbench::toggleLayerField(LayerId id, const std::string& name)
{
    if (const Layer* layer = level().findLayer(id))
        run(SetField{id, name, findField(layerFields(layer->kind), name)->get(*layer) == Value(false)});
}

Result<> Workbench::run(const Command& command)
{
    finishGesture();
    Result<> ran = m_editor.run(command);
    if (!ran)
        refuse(ran.error());
    return ran;
}

void Workbench::nudge(Cell direction, bool wholeTiles)
{
    run(MoveObjects{m_selection, direction.corner() * (wholeTiles ? level().grid().levelStep() : Vec2{1, 1})});
}

void Workbench::duplicateSelection()
{
    finishGesture();
    const std::size_t count = m_selection.size();
    if (!run(DuplicateObjects{m_selection, level().grid().levelStep()}))
        return;
    ObjectIds copies;
    for (const ObjectPlace& place : level().objects().last(count))
        copies.push_back(place.id);
    select(std::move(copies));
}

void Workbench::placePrefab(const std::string& path, const Pointer& pointer)
{
    finishGesture();
    PlaceObject command{usableLayer(LayerKind::Objects, m_lastObjectLayer),
                        {.prefab = FileRef::to(path, level().folder())}};
    if (const Result<> loaded = m_editor.load(command.object.prefab, FileRole::Prefab); !loaded) {
        refuse(loaded.error());
        return;
    }
    const Grid grid = level().grid();
    scaleToGrid(command.object, level());
    const Vec2 middle = screenBounds(level().resolve(command.object), grid).centre() - grid.toScreen({});
    const Vec2 exact = grid.toLevel(pointer.position - shiftOf(command.layer, pointer) - middle);
    const Vec2 position = pointer.control ? grid.snapped(exact) : Vec2{std::round(exact.x), std::round(exact.y)};
    command.object.x = position.x;
    command.object.y = position.y;
    if (run(command))
        select({level().objects().back().id});
}

Result<StyledLayer> Workbench::paintableLayer() const
{
    const std::optional<StyledLayer> styled = styledLayer(level().map(), m_layer);
    if (!styled || styled->layer->kind != LayerKind::Tiles)
        return failure(say("Tools", "Choose a tile layer to paint on."));
    if (styled->locked)
        return failure(say("Tools", "The layer \"%1\" is locked.").arg(styled->layer->name));
    if (!styled->visible)
        return failure(say("Tools", "The layer \"%1\" is hidden.").arg(styled->layer->name));
    return *styled;
}

Vec2 Workbench::shiftOf(LayerId id, const Pointer& pointer) const
{
    return styledLayer(level().map(), id).value_or(StyledLayer()).shift(level().map(), pointer.viewCentre);
}

Cell Workbench::cellAt(const Pointer& pointer) const
{
    const Layer* layer = level().findLayer(m_layer);
    const Cell first = layer && layer->kind == LayerKind::Tiles ? layer->firstCell() : Cell();
    return level().grid().cellAt(pointer.position - shiftOf(m_layer, pointer)) - first;
}

ObjectIds Workbench::objectsIn(const Rect& area, const Pointer& pointer) const
{
    const Grid grid = level().grid();
    ObjectIds found;
    for (const StyledLayer& styled : styledLayers(level().map())) {
        if (!usable(styled))
            continue;
        const Rect local = area.moved(-styled.shift(level().map(), pointer.viewCentre));
        for (const int position : m_index.find(*styled.layer, local)) {
            const ResolvedObject object = level().resolve(*(*styled.layer->objects)[position]);
            const bool enclosed = local.united(m_index.boundsOf({{}, styled.layer->id, position})) == local;
            if (object.visible && (enclosed || touches(object, grid, local)))
                found.push_back(object.object->id);
        }
    }
    return found;
}

} // namespace rehearsal
