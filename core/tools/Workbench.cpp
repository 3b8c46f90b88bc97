#include "core/tools/Workbench.h"

#include "core/level/LayerStyle.h"
#include "core/tools/Picking.h"

namespace rehearsal {

// The selection and the choice of tool. Pointing.cpp has the members that take the pointer, and Steps.cpp those that
// run commands.
namespace {

LayerIds topLayerOf(const Level& level)
{
    const std::vector<StyledLayer> layers = styledLayers(level.map());
    return layers.empty() ? LayerIds() : LayerIds{layers.back().layer->id};
}

} // namespace

Workbench::Workbench(Editor& editor) : m_editor(editor), m_index(editor.level()), m_tilesets(editor.level())
{
    editor.onChange = [this](const ChangeSet& changes) { follow(changes, reindex(m_index, level(), changes)); };
    enter(topLayerOf(level()));
    m_brush.tileset = m_tilesets.entries().empty() ? TilesetId::None : m_tilesets.entries()[0].id;
}

Workbench::~Workbench()
{
    m_editor.onChange = nullptr;
}

void Workbench::follow(const ChangeSet& changes, const Rect& objectArea)
{
    if (!m_focusBefore)
        m_focusBefore = m_focus;
    m_addedObjects = changes.addedObjects;
    m_addedLayers = changes.addedLayers;
    m_area = {};
    m_boundsByLayer.clear();
    m_objectArea = objectArea;
    m_changedArea = changes.objectLists.empty() ? objectArea : Rect();
    for (const auto& [id, cells] : changes.cells)
        m_changedArea = m_changedArea.united(level().grid().boundsOf(cells));
    if (changes.assets)
        followTilesets();
    const bool lost = changes.touchesObjects() && dropWhatIsGone();
    if (onChange)
        onChange(changes);
    if (lost || changes.assets)
        announceChoice();
}

void Workbench::followTilesets()
{
    const TilesetTable now(level());
    const std::vector<TilesetEntry>& entries = now.entries();
    if (!entries.empty() && (entries.size() > m_tilesets.entries().size() || !level().findTileset(m_brush.tileset)))
        m_brush.tileset = entries.back().id;
    const GidMap map(std::exchange(m_tilesets, now), now, GidMap::Tables::OfOneLevel);
    if (m_inspected && std::holds_alternative<TilesetId>(*m_inspected))
        m_inspected = level().findTileset(m_brush.tileset) ? std::optional<Subject>(m_brush.tileset) : std::nullopt;
    const auto remap = [&](std::vector<Gid>& gids) { std::ranges::transform(gids, gids.begin(), std::cref(map)); };
    remap(m_brush.stamp.gids);
    for (Stamp& stamp : m_brush.stored)
        remap(stamp.gids);
    if (auto* tiles = m_inspected ? std::get_if<Tiles>(&*m_inspected) : nullptr)
        remap(tiles->gids);
}

bool Workbench::dropWhatIsGone()
{
    const Focus before = m_focus;
    const auto gone = [this](ObjectId id) { return !level().placeOf(id); };
    if (std::ranges::any_of(selection(), gone))
        std::erase_if(m_focus.objects.edit(), gone);
    const auto points = selection().size() == 1 ? std::ssize(*level().resolve(selection()[0]).outline->points) : 0;
    std::erase_if(m_focus.points, [&](int point) { return point >= points; });
    if (std::erase_if(m_focus.layers, [this](LayerId id) { return !level().findLayer(id); }) > 0
        || m_focus.layers.empty())
        enter(m_focus.layers.empty() ? topLayerOf(level()) : m_focus.layers);
    return m_focus != before;
}

void Workbench::announceChoice() const
{
    if (onChoice)
        onChoice();
}

Result<> Workbench::refuse(Error error) const
{
    if (onRefusal)
        onRefusal(error);
    return failure(std::move(error));
}

LayerId Workbench::usableLayer(LayerKind kind) const
{
    const LayerId preferred = kind == LayerKind::Tiles ? m_lastTileLayer : m_lastObjectLayer;
    LayerId found{};
    for (const StyledLayer& styled : styledLayers(level().map())) {
        if (styled.layer->kind == kind && styled.usable() && (found == LayerId::None || found != preferred))
            found = styled.layer->id;
    }
    return found;
}

Scope Workbench::scope() const
{
    const Layer* layer = level().findLayer(currentLayer());
    return layer && layer->kind == LayerKind::Tiles ? Scope::Tiles : Scope::Objects;
}

void Workbench::enter(LayerIds layers)
{
    m_focus.layers = std::move(layers);
    m_area = {};
    const Layer* layer = level().findLayer(currentLayer());
    m_lastTileLayer = scope() == Scope::Tiles ? currentLayer() : m_lastTileLayer;
    m_lastObjectLayer = layer && layer->kind == LayerKind::Objects ? currentLayer() : m_lastObjectLayer;
    if (const Scope needed = infoOf(m_tool).scope; needed != Scope::Any && needed != scope())
        m_tool = scope() == Scope::Tiles ? m_lastTileTool : Tool::Select;
}

void Workbench::chooseLayers(LayerIds ids)
{
    finishGesture();
    std::erase_if(ids, [this](LayerId id) { return !level().findLayer(id); });
    if (ids.empty() || (subject() == Subject(ids[0]) && ids == m_focus.layers))
        return;
    enter(std::move(ids));
    dropObjects();
    m_inspected.reset();
    announceChoice();
}

void Workbench::dropObjects()
{
    m_focus.objects = {};
    m_focus.points.clear();
}

void Workbench::select(ObjectIds ids)
{
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    if (ids == selection() && !m_inspected)
        return;
    m_focus.objects = Cow(std::move(ids));
    m_focus.points.clear();
    m_inspected.reset();
    m_pivot.reset();
    if (selection().size() == 1 || (!selection().empty() && scope() == Scope::Tiles))
        enter({level().placeOf(selection()[0])->layer});
    announceChoice();
}

void Workbench::goTo(ObjectId id)
{
    if (!level().placeOf(id))
        return;
    select({id});
    reveal(selectionBounds());
}

void Workbench::reveal(const Rect& area) const
{
    if (area.valid() && onReveal)
        onReveal(area.moved(styledLayer(level().map(), currentLayer()).value_or(StyledLayer()).offset));
}

void Workbench::selectCells(const CellSet& cells)
{
    const CellSet inside = level().map().isInfinite() ? cells : cells.intersected(level().cellBounds());
    if (std::exchange(m_focus.cells, inside) != inside)
        announceChoice();
}

void Workbench::selectPoints(std::vector<int> points)
{
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
    m_focus.points = std::move(points);
    announceChoice();
}

Subject Workbench::subject() const
{
    return m_inspected ? *m_inspected : selection().empty() ? Subject(currentLayer()) : Subject(selection());
}

void Workbench::inspect(const Subject& subject)
{
    m_inspected = subject;
    announceChoice();
}

void Workbench::setPivot(std::optional<Vec2> pivot)
{
    m_pivot = pivot;
    announceChoice();
}

void Workbench::chooseTool(Tool tool)
{
    finishGesture();
    const Scope needed = infoOf(tool).scope;
    const LayerKind kind = needed == Scope::Tiles ? LayerKind::Tiles : LayerKind::Objects;
    const Layer* current = level().findLayer(currentLayer());
    if (needed != Scope::Any && (!current || current->kind != kind) && usableLayer(kind) != LayerId::None)
        enter({usableLayer(kind)});
    m_tool = tool;
    if (needed == Scope::Tiles) {
        m_lastTileTool = tool;
        dropObjects();
    }
    announceChoice();
}

void Workbench::changeBrush(const std::function<void(Brush&)>& change)
{
    change(m_brush);
    announceChoice();
}

void Workbench::chooseStamp(Stamp stamp)
{
    m_brush.stamp = std::move(stamp);
    m_brush.fillsWithTerrain = false;
    if (const auto position =
            m_brush.stamp.empty() ? std::nullopt : m_tilesets.positionOf(std::ranges::max(m_brush.stamp.gids)))
        m_brush.tileset = m_tilesets.entries()[*position].id;
    chooseTool(m_tool == Tool::Bucket || m_tool == Tool::ShapeFill || m_tool == Tool::TileObject ? m_tool
                                                                                                 : Tool::Stamp);
}

void Workbench::chooseTerrain(const TerrainChoice& terrain)
{
    m_brush.terrain = terrain;
    m_brush.fillsWithTerrain = true;
    chooseTool(m_tool == Tool::Bucket || m_tool == Tool::ShapeFill ? m_tool : Tool::Terrain);
}

Result<std::string> Workbench::loadPrefab(const std::string& path)
{
    const std::string known = store().knownAs(path);
    return m_editor.load(FileRef::to(known, level().folder()), FileRole::Prefab)
        .or_else([this](const Error& error) { return refuse(error); })
        .map([&] { return std::string(known); });
}

void Workbench::choosePrefab(const std::string& path)
{
    if (const Result<std::string> known = loadPrefab(path)) {
        m_brush.prefab = *known;
        chooseTool(Tool::Prefab);
    }
}

void Workbench::pickLink(std::function<Command(ObjectId)> link)
{
    finishGesture();
    m_link = std::move(link);
    // The layer stays, since it may be the one that gets the link.
    m_tool = Tool::Link;
    announceChoice();
}

void Workbench::finishLink(ObjectId target)
{
    m_tool = scope() == Scope::Tiles ? m_lastTileTool : Tool::Select;
    if (target != ObjectId::None)
        run(m_link(target));
    announceChoice();
}

const std::map<LayerId, Rect>& Workbench::selectionBoundsByLayer() const
{
    if (m_measured.sharesWith(m_focus.objects) && !m_boundsByLayer.empty())
        return m_boundsByLayer;
    m_measured = m_focus.objects;
    m_boundsByLayer.clear();
    for (const ObjectId id : selection()) {
        const ObjectPlace& place = *level().placeOf(id);
        Rect& bounds = m_boundsByLayer[place.layer];
        bounds = bounds.united(m_index.boundsOf(place));
    }
    return m_boundsByLayer;
}

Rect Workbench::selectionBounds() const
{
    Rect bounds;
    for (const auto& [layer, own] : selectionBoundsByLayer())
        bounds = bounds.united(own);
    return bounds;
}

Situation Workbench::situation(const Focus& focus) const
{
    return {focus.objects, focus.cells, focus.layers.empty() ? LayerId::None : focus.layers[0],
            m_pointer ? std::optional(cellAt(*this, *m_pointer)) : std::nullopt};
}

void Workbench::refocus(const Focus& focus)
{
    m_focus = focus;
    m_pivot.reset();
    dropWhatIsGone();
    enter(m_focus.layers);
    announceChoice();
}

} // namespace rehearsal
