#include "app/document/Preloading.h"

#include "app/document/FileChecks.h"
#include "core/base/Parallel.h"
#include "core/edit/commands/TilesetEdits.h"

#include <QCoreApplication>

namespace rehearsal {
namespace {

QString reading(const Document& document)
{
    return QCoreApplication::translate("Preloading", "Reading the pictures of %1…").arg(document.name());
}

std::vector<const Image*> picturesInUse(const Level& level)
{
    std::vector<const Image*> pictures;
    forEachLayer(level.map().layers, [&](const Layer& layer) { pictures.push_back(&layer.image); });
    bool hasCollection = false;
    for (const TilesetEntry& entry : level.map().tilesets) {
        if (const Tileset* tileset = level.tilesetOf(entry)) {
            pictures.push_back(&tileset->image);
            hasCollection = hasCollection || !tileset->isSheet();
        }
    }
    for (const Gid gid : hasCollection ? gidsInUse(level.map()) : std::set<Gid>()) {
        if (const Tile* tile = level.tile(gid).entry())
            pictures.push_back(&tile->image);
    }
    std::erase_if(pictures, [](const Image* picture) { return picture->empty(); });
    return pictures;
}

} // namespace

Result<> readPicturesInUse(const Document& document, const std::shared_ptr<ImageStore>& images, Waiter& waiter)
{
    return waiter.run(reading(document), [level = document.level(), images] {
        const std::vector<const Image*> pictures = picturesInUse(level);
        inParallel(pictures.size(), 1, [&](std::size_t first, std::size_t last) {
            for (const Image* picture : std::span(pictures).subspan(first, last - first))
                images->picture(*picture);
        });
        missingFiles(level, *images);
        return Result<>();
    });
}

Result<std::vector<Image>> readPictures(const Document& document, const QStringList& paths, Waiter& waiter)
{
    return waiter.run(reading(document), [paths, images = document.sharedImages()]() -> Result<std::vector<Image>> {
        std::vector<Image> pictures(paths.size());
        inParallel(pictures.size(), 1, [&](std::size_t first, std::size_t last) {
            for (std::size_t index = first; index < last; ++index) {
                Image& picture = pictures[index];
                picture.source = FileRef::spelled(realPath(paths[static_cast<qsizetype>(index)].toStdString()), {});
                images->forget(picture.source.target());
                const QSize size = images->picture(picture).size();
                picture.width = size.width();
                picture.height = size.height();
            }
        });
        for (const Image& picture : pictures) {
            if (const std::optional<Error> problem = images->problemWith(picture.source.target()))
                return failure(*problem);
        }
        return pictures;
    });
}

} // namespace rehearsal
