#include "app/document/FileChecks.h"

#include "core/level/References.h"

namespace rehearsal {
namespace {

template <typename Content>
void collect(const Content& content, const Assets& assets, ImageStore& images, std::set<std::string>& seen,
             std::vector<Error>& missing)
{
    forEachFile(content, [&](const FileRef& file, FileRole role) {
        const std::string& path = file.target();
        if (role == FileRole::Other || !seen.insert(path).second)
            return;
        if (role == FileRole::Image) {
            if (std::optional<Error> problem = images.problemWith(path))
                missing.push_back(std::move(*problem));
        } else if (const auto tileset = assets.tilesets.find(path); tileset != assets.tilesets.end()) {
            collect(*tileset->second, assets, images, seen, missing);
        } else if (const auto prefab = assets.prefabs.find(path); prefab != assets.prefabs.end()) {
            collect(*prefab->second, assets, images, seen, missing);
        } else if (const auto unreadable = assets.unreadable.find(path); unreadable != assets.unreadable.end()) {
            missing.push_back(unreadable->second);
        }
    });
}

} // namespace

std::vector<FitTileset> outgrownSheets(const Level& level, ImageStore& images)
{
    std::vector<FitTileset> fits;
    for (const TilesetEntry& entry : level.map().tilesets) {
        const Tileset* tileset = level.tilesetOf(entry);
        const QImage picture = tileset && tileset->isSheet() ? images.picture(tileset->image) : QImage();
        if (picture.isNull())
            continue;
        const Cell stated = tileset->statedLayout();
        const Cell actual = tileset->sheetLayout(picture.width(), picture.height());
        const bool overlaps =
            ownerOf(entry.firstGid + std::max(actual.x * actual.y, 1) - 1, level.map().tilesets) != &entry;
        if (overlaps || (stated.x > 0 && actual.x > 0 && (actual.x != stated.x || actual.y > stated.y))) {
            fits.push_back({entry.id, SheetGrid::of(*tileset)});
            fits.back().grid.image = {picture.width(), picture.height()};
        }
    }
    return fits;
}

std::vector<Error> missingFiles(const Level& level, ImageStore& images)
{
    std::set<std::string> seen;
    std::vector<Error> missing;
    const auto look = [&](const auto& content) { collect(content, level.assets(), images, seen, missing); };
    look(level.map().tilesets);
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        look(static_cast<const LayerSettings&>(layer));
        // Properties name no file that is needed, and there may be millions.
        for (const Cow<Object>& object : *layer.objects) {
            if (!object->prefab.empty() && !seen.contains(object->prefab.target()))
                look(*object);
        }
    });
    return missing;
}

} // namespace rehearsal
