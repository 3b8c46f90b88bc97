#include "core/edit/commands/Checks.h"

namespace rehearsal {

Result<Message> perform(const RelinkFile& command, Transaction& transaction)
{
    const Level& level = transaction.level();
    std::set<FileRole> roles;
    const auto relinkFrom = [&](const std::string& folder) -> FileChange {
        return [&, to = FileRef::to(command.to, folder)](const FileRef& file, FileRole role) {
            if (file.target() != command.from)
                return file;
            roles.insert(role);
            return to;
        };
    };

    const FileChange relink = relinkFrom(level.folder());
    const Map old = level.map();
    if (MapSettings settings = withFilesChanged(MapSettings(old), relink); settings != MapSettings(old))
        transaction.apply(SwapMapSettings{std::move(settings)});
    if (std::vector<TilesetEntry> tilesets = withFilesChanged(old.tilesets, relink); tilesets != old.tilesets)
        transaction.apply(SwapTilesetList{std::move(tilesets)});
    forEachLayer(old.layers, [&](const Layer& layer) {
        if (LayerSettings settings = withFilesChanged(LayerSettings(layer), relink); settings != LayerSettings(layer))
            transaction.apply(SwapLayerSettings{layer.id, std::move(settings)});
        ObjectIds ids;
        for (const Cow<Object>& object : *layer.objects)
            ids.push_back(object->id);
        changeObjects(transaction, ids, [&](Object& object) { object = withFilesChanged(object, relink); });
    });

    const Assets assets = level.assets();
    for (const auto& [path, tileset] : assets.tilesets) {
        if (Tileset changed = withFilesChanged(*tileset, relinkFrom(folderOf(path))); changed != *tileset)
            transaction.apply(SwapTilesetFile{path, Cow(std::move(changed))});
    }
    for (const auto& [path, prefab] : assets.prefabs) {
        if (Prefab changed = withFilesChanged(*prefab, relinkFrom(folderOf(path))); changed != *prefab)
            transaction.apply(SwapPrefabFile{path, Cow(std::move(changed))});
    }

    if (roles.empty())
        return failure(say("Commands", "nothing in the level refers to \"%1\"").arg(command.from));
    for (const FileRole role : {FileRole::Tileset, FileRole::Prefab}) {
        if (!roles.contains(role))
            continue;
        if (const Result<> loaded = transaction.load(FileRef::to(command.to, level.folder()), role); !loaded)
            return failure(loaded.error());
    }
    transaction.noteAssets();
    return say("Commands", "Locate %1").arg(fileNameOf(command.from));
}

} // namespace rehearsal
