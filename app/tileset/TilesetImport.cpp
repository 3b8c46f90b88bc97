#include "app/tileset/TilesetImport.h"

#include "app/document/PictureWatcher.h"
#include "app/support/Conversions.h"
#include "app/tileset/SheetDialog.h"
#include "core/edit/commands/Checks.h"

#include <QDir>
#include <QFileInfo>
#include <QImageReader>

namespace rehearsal {
namespace {

/// With its size. If it cannot be read, the user is told why.
std::optional<Image> imageAt(Document& document, const QString& path)
{
    Image image{.source = FileRef::spelled(realPath(path.toStdString()), {})};
    document.images().forget(image.source.target());
    const QSize size = document.images().picture(image).size();
    if (const std::optional<Error> problem = document.images().problemWith(image.source.target())) {
        document.bench().refuse(*problem);
        return std::nullopt;
    }
    image.width = size.width();
    image.height = size.height();
    return image;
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

void importTilesets(Document& document, const QStringList& paths, QWidget* parent)
{
    QStringList pictures;
    for (const QString& path : paths) {
        if (isPicture(path))
            pictures.append(path);
        else
            document.bench().run(AddTileset{FileRef::spelled(realPath(path.toStdString()), {})});
    }
    if (pictures.size() > 1)
        addTileImages(document, TilesetId::None, pictures);
    else if (const std::optional<Image> sheet = pictures.isEmpty() ? std::nullopt : imageAt(document, pictures[0]))
        importSheet(document, *sheet, parent);
}

void addTileImages(Document& document, TilesetId collection, const QStringList& paths)
{
    AddTileImages command{.tileset = collection, .name = QFileInfo(paths.value(0)).dir().dirName().toStdString()};
    for (const QString& path : paths) {
        const std::optional<Image> image = imageAt(document, path);
        if (!image)
            return;
        command.images.push_back(*image);
    }
    if (!paths.isEmpty())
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
