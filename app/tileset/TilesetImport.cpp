#include "app/tileset/TilesetImport.h"

#include "app/document/PictureWatcher.h"
#include "app/document/Preloading.h"
#include "app/support/Conversions.h"
#include "app/tileset/SheetDialog.h"
#include "core/edit/commands/Checks.h"

#include <QDir>
#include <QFileInfo>
#include <QImageReader>

namespace rehearsal {
namespace {

/// If any cannot be read there are none, and the user is told why.
std::vector<Image> imagesAt(Document& document, const QStringList& paths, Waiter& waiter)
{
    Result<std::vector<Image>> images = readPictures(document, paths, waiter);
    if (!images)
        document.bench().refuse(images.error());
    return std::move(images).value_or(std::vector<Image>());
}

void importSheet(Document& document, const Image& image, QWidget* parent)
{
    const Cell tile{document.level().map().tileWidth, document.level().map().tileHeight};
    auto* dialog = new SheetDialog(document.images().picture(image), {.tile = tile},
                                   toQt(stemOf(image.source.target())), tile, parent);
    QObject::connect(dialog, &QDialog::accepted, &document, [&document, dialog, image] {
        const SheetGrid grid = dialog->grid();
        std::vector<Command> commands;
        if (dialog->setsLevelGrid())
            commands = {SetField{WholeLevel(), "tilewidth", std::int64_t{grid.tile.x}},
                        SetField{WholeLevel(), "tileheight", std::int64_t{grid.tile.y}}};
        commands.emplace_back(CreateTileset{dialog->name().toStdString(), image.source, grid});
        document.bench().run(commands);
    });
    dialog->open();
}

} // namespace

bool isPicture(const QString& path)
{
    return QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toLatin1());
}

void importTilesets(Document& document, const QStringList& paths, Waiter& waiter, QWidget* parent)
{
    QStringList pictures;
    for (const QString& path : paths) {
        if (isPicture(path))
            pictures.append(path);
        else
            document.bench().run(AddTileset{FileRef::spelled(realPath(path.toStdString()), {})});
    }
    if (pictures.size() > 1)
        addTileImages(document, TilesetId::None, pictures, waiter);
    else if (const std::vector<Image> sheets = imagesAt(document, pictures, waiter); !sheets.empty())
        importSheet(document, sheets[0], parent);
}

void addTileImages(Document& document, TilesetId collection, const QStringList& paths, Waiter& waiter)
{
    const Waiter::Series series(waiter);
    AddTileImages command{.tileset = collection, .name = QFileInfo(paths.value(0)).dir().dirName().toStdString()};
    command.images = imagesAt(document, paths, waiter);
    if (!command.images.empty())
        document.bench().run(command);
}

void editTilesetGrid(Document& document, QWidget* parent)
{
    const TilesetId id = document.bench().brush().tileset;
    const Tileset& tileset = **existing(document.level(), id);
    auto* dialog = new SheetDialog(document.images().picture(tileset.image), SheetGrid::of(tileset), {}, {}, parent);
    QObject::connect(dialog, &QDialog::accepted, &document,
                     [&document, dialog, id] { fitSheets(document, {{id, dialog->grid()}}); });
    dialog->open();
}

} // namespace rehearsal
