#include "core/edit/commands/Edits.h"
#include "core/edit/commands/LevelCommands.h"
#include "core/edit/commands/TilesetEdits.h"

namespace rehearsal {
namespace {

class Pasting {
public:
    Pasting(const Paste& command, Transaction& transaction)
        : m_command(command)
        , m_transaction(transaction)
        , m_level(transaction.level())
        , m_grid(m_level.grid())
        , m_sameLevel(command.clip.origin == transaction.store().openedPath())
        , m_to(command.at.value_or(command.clip.anchor()))
        , m_source(command.clip.level.map())
    {}

    Result<> run()
    {
        const Level& clip = m_command.clip.level;
        if (!m_sameLevel)
            m_source =
                withFilesChanged(m_source, [this](const FileRef& file, FileRole role) { return adopted(file, role); });
        // The clip's own files are looked up by their old paths.
        const TilesetTable tilesets = TilesetTable(clip).withEntries(m_source.tilesets);
        const Result<GidMap> gids = adoptTilesets(m_transaction, tilesets, gidsInUse(m_source));
        Result<> pasted = gids.and_then([&](const GidMap& /*map*/) { return takeIds(); });
        for (const Layer& layer : m_source.layers) {
            pasted = pasted.and_then([&] { return targetFor(layer); }).and_then([&](LayerId target) {
                m_targets.insert(target);
                return layer.kind == LayerKind::Tiles ? pasteCells(layer, target, *gids)
                                                      : pasteObjects(layer, target, *gids);
            });
        }
        return pasted;
    }

private:
    /// A file of the other level as this one names it. A prefab is loaded, or else taken from the clip.
    FileRef adopted(const FileRef& file, FileRole role)
    {
        const auto [entry, isNew] = m_adopted.try_emplace(file.target());
        if (!isNew)
            return entry->second;
        const auto home = m_command.clip.homes.find(file.target());
        const std::string path =
            m_transaction.store().knownAs(home == m_command.clip.homes.end() ? file.target() : home->second);
        entry->second = FileRef::to(path, m_level.folder());
        const Assets& theirs = m_command.clip.level.assets();
        adoptBehavior(file.target(), path);
        const auto prefab = theirs.prefabs.find(file.target());
        if (role != FileRole::Prefab || m_transaction.load(entry->second, role) || prefab == theirs.prefabs.end())
            return entry->second;
        m_transaction.apply(SwapPrefabFile{path, prefab->second});
        forEachFile(*prefab->second,
                    [this](const FileRef& used, FileRole /*role*/) { adoptBehavior(used.target(), used.target()); });
        for (const TilesetEntry& used : prefab->second->tilesets) {
            const auto tileset = theirs.tilesets.find(used.source.target());
            if (tileset != theirs.tilesets.end() && !m_transaction.load(used.source, FileRole::Tileset))
                m_transaction.apply(SwapTilesetFile{tileset->first, tileset->second});
        }
        return entry->second;
    }

    /// One that is new in the clip's level is in no file yet.
    void adoptBehavior(const std::string& theirPath, const std::string& path)
    {
        const auto& theirs = m_command.clip.level.assets().behaviors;
        if (theirs.contains(theirPath) && !m_level.assets().behaviors.contains(path)
            && !m_transaction.store().files().exists(path))
            m_transaction.apply(SwapBehaviorFile{path, theirs.at(theirPath)});
    }

    /// Objects that were cut from this level come back under their own ids, so that links to them work again.
    Result<> takeIds()
    {
        const ObjectIds ids = allObjects(m_command.clip.level);
        const bool wereCut = m_sameLevel && std::ranges::all_of(ids, [&](ObjectId id) {
                                 return !m_level.placeOf(id) && number(id) < m_level.map().nextObjectId;
                             });
        return CopiedIds::take(m_transaction, wereCut ? ObjectIds() : ids).map([&](CopiedIds taken) {
            m_ids = std::move(taken);
        });
    }

    Result<LayerId> targetFor(const Layer& layer)
    {
        const Layer* chosen = m_level.findLayer(m_command.layer);
        if (chosen && chosen->kind == layer.kind && std::ranges::count(m_source.layers, layer.kind, &Layer::kind) == 1)
            return chosen->id;
        LayerId named{};
        forEachLayer(m_level.map().layers, [&](const Layer& own) {
            const bool exact = m_sameLevel && named == layer.id;
            named = own.kind == layer.kind && own.name == layer.name && !exact && !m_targets.contains(own.id) ? own.id
                                                                                                              : named;
        });
        return named != LayerId::None
                   ? named
                   : insertNewLayer(m_transaction, topOf(m_level), blankLayer(m_level, layer.kind, layer.name));
    }

    Result<> pasteCells(const Layer& layer, LayerId target, const GidMap& gids)
    {
        const Cell from = m_command.clip.anchor();
        const Grid source = m_command.clip.level.grid();
        const auto origin = [&](Cell cell) {
            const bool alike = source.isStaggered() && m_grid.isStaggered();
            return alike ? source.cellOfLattice(m_grid.latticePoint(cell) - m_grid.latticePoint(m_to)
                                                + source.latticePoint(from))
                         : cell + from - m_to;
        };
        const CellSet area = m_command.clip.area.moved(m_to - from).grown(m_grid.isStaggered() ? Cell{1, 1} : Cell());
        std::vector<Cell> origins;
        std::vector<Gid> taken;
        return changeCells(m_transaction, target, area, [&](Cell cell, std::span<Gid> row) {
            origins.resize(row.size());
            taken.resize(row.size());
            std::ranges::generate(origins, [&] { return origin({cell.x++, cell.y}); });
            layer.cells.gather(origins, {}, taken);
            Gid pasted = 0;
            for (std::size_t index = 0; index < row.size(); ++index) {
                pasted = index > 0 && taken[index] == taken[index - 1] ? pasted : gids(taken[index]);
                row[index] = pasted != 0 ? pasted : row[index];
            }
        });
    }

    Result<> pasteObjects(const Layer& layer, LayerId target, const GidMap& gids)
    {
        const Vec2 by = m_grid.offsetBetween(m_command.clip.anchor(), m_to) + m_command.by;
        std::vector<PlacedObject> copies;
        for (const Cow<Object>& original : *layer.objects) {
            Object object = *original;
            object.properties = withValuesChanged<ObjectId>(
                object.properties, [this](ObjectId id) { return m_sameLevel || m_ids.has(id) ? id : ObjectId::None; });
            object.gid = gids(object.gid);
            object.moveBy(by);
            if (!std::isfinite(object.x + object.y))
                return failure(say("Commands", "that is too far to move"));
            copies.push_back({target, 0, Cow(m_ids.copyOf(std::move(object)))});
        }
        appendObjects(m_transaction, std::move(copies));
        return {};
    }

    const Paste& m_command;
    Transaction& m_transaction;
    const Level& m_level;
    Grid m_grid;
    bool m_sameLevel;
    Cell m_to;
    /// The clip's map, with its files as this level names them.
    Map m_source;
    std::map<std::string, FileRef> m_adopted;
    /// Two layers with one name must not end up as one.
    std::set<LayerId> m_targets;
    CopiedIds m_ids;
};

} // namespace

Result<Message> Paste::perform(Transaction& transaction) const
{
    return Pasting(*this, transaction).run().map([&] {
        return clip.area.empty() ? say("Commands", "Paste %1").arg(nameOf(clip.level, allObjects(clip.level)))
                                 : say("Commands", "Paste Area");
    });
}

} // namespace rehearsal
