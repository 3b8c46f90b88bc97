#include "core/tools/actions/PrefabsOnOffer.h"

namespace rehearsal {

std::vector<std::string> prefabsOnOffer(Editor& editor, const std::vector<std::string>& stockNames)
{
    const Level& level = editor.level();
    const LevelStore& store = editor.store();
    const auto loads = [&](const std::string& path) {
        return editor.load(FileRef::to(path, level.folder()), FileRole::Prefab).has_value();
    };
    for (const std::string& file : filesIn(folderOf(store.path()), {".tx", ".tj"}))
        loads(store.knownAs(file));
    std::vector<std::string> paths;
    for (const std::string& name : stockNames) {
        const std::string stock = std::string(stockFolder) + '/' + name;
        // The level's own copy comes first, since the user may have changed it.
        const std::string copy = level.folder() + '/' + fileNameOf(stockFolder) + '/' + name;
        if (const bool own = !level.assets().prefabs.contains(stock) && store.files().exists(copy) && loads(copy);
            own || loads(stock))
            paths.push_back(own ? copy : stock);
    }
    std::vector<std::string> own;
    for (const auto& [path, prefab] : level.assets().prefabs) {
        if (std::ranges::count(paths, path) == 0)
            own.push_back(path);
    }
    paths.insert(paths.begin(), own.begin(), own.end());
    return paths;
}

} // namespace rehearsal
