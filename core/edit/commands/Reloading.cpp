#include "core/edit/EditsBetween.h"
#include "core/edit/commands/LevelCommands.h"
#include "core/edit/commands/TilesetEdits.h"

namespace rehearsal {
namespace {

template <typename Content>
void loadWhatIsUsed(Transaction& transaction, const Content& content)
{
    std::set<std::string> tried;
    forEachFile(content, [&](const FileRef& used, FileRole role) {
        if ((role == FileRole::Tileset || role == FileRole::Prefab) && tried.insert(used.target()).second)
            transaction.load(used, role);
    });
    transaction.noteAssets();
}

Result<> takeFresh(Transaction& transaction, const FreshFile& fresh)
{
    if (const auto* map = std::get_if<Map>(&fresh.content); map && !fresh.behavior) {
        loadWhatIsUsed(transaction, *map);
        for (Edit& edit : editsBetween(transaction.level().map(), *map))
            transaction.apply(std::move(edit));
        transaction.apply(SwapSource{fresh.path, fresh.source});
        return {};
    }
    if (const auto* tileset = std::get_if<Tileset>(&fresh.content)) {
        transaction.apply(SwapSource{fresh.path, fresh.source});
        return replaceTilesetFile(transaction, fresh.path, *tileset);
    }
    for (Edit& edit : editsToTake(fresh))
        transaction.apply(std::move(edit));
    if (const auto* prefab = std::get_if<Prefab>(&fresh.content))
        loadWhatIsUsed(transaction, *prefab);
    return transaction.store().checkPrefabChains(transaction.level().assets());
}

} // namespace

Result<Message> ReloadFile::perform(Transaction& transaction) const
{
    const LevelStore& store = transaction.store();
    const std::string path = file.target() == store.path() ? store.openedPath() : store.knownAs(file.target());
    return store.reread(path, transaction.level().assets()).and_then([&](const FreshFile& fresh) {
        return takeFresh(transaction, fresh).map([&] {
            transaction.markSeenOnCommit(store.homeOf(path), fresh.hash);
            return say("Commands", "Reload %1").arg(fileNameOf(store.homeOf(path)));
        });
    });
}

} // namespace rehearsal
