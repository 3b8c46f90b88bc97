#include "core/edit/commands/Edits.h"

#include "core/edit/commands/Checks.h"

namespace rehearsal {

void changeObjects(Transaction& transaction, const ObjectIds& ids, const std::function<void(Object&)>& change)
{
    SwapObjects edit;
    for (const ObjectId id : ids) {
        Object object = *transaction.level().findObject(id);
        change(object);
        if (object != *transaction.level().findObject(id))
            edit.objects.emplace_back(std::move(object));
    }
    if (!edit.objects.empty())
        transaction.apply(std::move(edit));
}

ObjectIds allObjects(const Level& level)
{
    ObjectIds ids;
    std::ranges::transform(level.objects(), std::back_inserter(ids), &ObjectPlace::id);
    return ids;
}

Result<int> takeObjectIds(Transaction& transaction, std::size_t count)
{
    const Level& level = transaction.level();
    const std::int64_t first = level.nextObjectId();
    const auto wanted = static_cast<std::int64_t>(count);
    if (std::ssize(level.objects()) + wanted > limits::objects)
        return failure(tooManyObjects());
    if (first + wanted > INT32_MAX)
        return failure(say("Commands", "the level has no ids left"));
    if (count > 0)
        changeMap(transaction, [&](MapSettings& map) { map.nextObjectId = static_cast<int>(first + wanted); });
    return static_cast<int>(first);
}

void appendObjects(Transaction& transaction, std::vector<PlacedObject> objects)
{
    std::ranges::stable_sort(objects, {}, &PlacedObject::layer);
    std::map<LayerId, int> added;
    for (PlacedObject& placed : objects)
        placed.index =
            static_cast<int>(transaction.level().findLayer(placed.layer)->objects->size()) + added[placed.layer]++;
    if (!objects.empty())
        transaction.apply(SwapObjectPresence{.toInsert = std::move(objects)});
}

Result<CopiedIds> CopiedIds::take(Transaction& transaction, ObjectIds originals)
{
    return takeObjectIds(transaction, originals.size()).map([&](int first) {
        CopiedIds ids;
        ids.m_originals = std::move(originals);
        ids.m_first = first;
        return ids;
    });
}

ObjectId CopiedIds::of(ObjectId original) const
{
    return has(original) ? static_cast<ObjectId>(
                               m_first + (std::ranges::lower_bound(m_originals, original) - m_originals.begin()))
                         : original;
}

Object CopiedIds::copyOf(Object original) const
{
    original.id = of(original.id);
    original.storedId = number(original.id);
    original.properties = withValuesChanged<ObjectId>(original.properties, [this](ObjectId id) { return of(id); });
    return original;
}

RowChange pickingFrom(TilePicker picker, int seed)
{
    return [picker = std::move(picker), seed](Cell cell, std::span<Gid> row) {
        for (Gid& gid : row) {
            gid = picker.at(cell, seed);
            ++cell.x;
        }
    };
}

Result<> changeCells(Transaction& transaction, LayerId layer, const CellSet& area, const RowChange& change)
{
    const Result<const Layer*> found = existing(transaction.level(), layer, LayerKind::Tiles);
    if (!found)
        return failure(found.error());
    const CellSet inside = area.intersected(transaction.level().extentOf(**found));
    if (inside.count() > limits::cells)
        return failure(tooManyCells());
    SwapCells edit{layer};
    edit.gids.reserve(inside.count());
    std::vector<Gid> old;
    for (const CellRun& run : inside.runs()) {
        const Cell own = run.start - (*found)->firstCell();
        old.resize(run.length);
        (*found)->cells.readRow(own, old);
        const std::span row(edit.gids.insert(edit.gids.end(), old.begin(), old.end()), old.size());
        change(run.start, row);
        if (std::ranges::equal(row, old))
            edit.gids.resize(edit.gids.size() - old.size());
        else
            edit.runs.push_back({own, run.length});
    }
    edit.gids.shrink_to_fit();
    if (!edit.runs.empty())
        transaction.apply(std::move(edit));
    return {};
}

void changeLayer(Transaction& transaction, LayerId id, const std::function<void(Layer&)>& change)
{
    const Layer& old = *transaction.level().findLayer(id);
    Layer layer = old;
    change(layer);
    if (layer.cells != old.cells)
        transaction.apply(SwapGrid{id, std::move(layer.cells)});
    if (const LayerSettings& settings = layer; settings != static_cast<const LayerSettings&>(old))
        transaction.apply(SwapLayerSettings{id, settings});
}

void changeMap(Transaction& transaction, const std::function<void(MapSettings&)>& change)
{
    const MapSettings& old = transaction.level().map();
    MapSettings settings = old;
    change(settings);
    if (settings != old)
        transaction.apply(SwapMapSettings{std::move(settings)});
}

Result<LayerId> insertNewLayer(Transaction& transaction, const LayerPlace& place, Layer layer)
{
    std::int64_t next = transaction.level().nextLayerId();
    std::span whole(&layer, 1);
    forEachLayer(whole, [&](Layer& each) {
        each.storedId = static_cast<int>(next++);
        each.id = static_cast<LayerId>(each.storedId);
    });
    if (next > INT32_MAX)
        return failure(say("Commands", "the level has no ids left"));
    const LayerId id = layer.id;
    changeMap(transaction, [&](MapSettings& map) { map.nextLayerId = static_cast<int>(next); });
    transaction.apply(SwapLayerPresence{place, std::move(layer)});
    return checkLayerLimits(transaction.level()).map([&] { return id; });
}

Layer blankLayer(const Level& level, LayerKind kind, std::string name)
{
    Layer layer;
    layer.kind = kind;
    layer.name = std::move(name);
    if (kind == LayerKind::Tiles) {
        layer.width = level.map().width;
        layer.height = level.map().height;
        forEachLayer(level.map().layers, [&](const Layer& other) {
            layer.encoding = other.kind == LayerKind::Tiles ? other.encoding : layer.encoding;
        });
    }
    return layer;
}

std::string newFilePath(const Transaction& transaction, std::string_view name, FileRole role)
{
    return newFilePath(transaction, name, extensionFor(role, transaction.store().path()));
}

std::string newFilePath(const Transaction& transaction, std::string_view name, std::string_view extension)
{
    std::string stem(trimmed(name));
    std::ranges::replace_if(
        stem, [](char c) { return isSpace(c) || std::string_view("/\\:*?\"<>|.").find(c) != std::string::npos; }, '-');
    const Level& level = transaction.level();
    return unusedPath(
        level.folder() + '/' + (stem.empty() ? "untitled" : stem).append(extension),
        [&](const std::string& path) { return level.assets().has(path) || transaction.store().files().exists(path); });
}

} // namespace rehearsal
