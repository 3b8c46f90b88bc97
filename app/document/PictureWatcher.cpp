#include "app/document/PictureWatcher.h"

#include "app/document/Problems.h"
#include "app/support/Conversions.h"
#include "core/edit/SharedTilesets.h"

#include <QLocale>
#include <QSet>

namespace rehearsal {

PictureWatcher::PictureWatcher(Document& document) : QObject(&document), m_document(document)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(200);
    connect(&m_soon, &QTimer::timeout, this, [this] { m_document.bench().inGesture() ? m_soon.start() : reload(); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_soon, qOverload<>(&QTimer::start));
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.assets || !changes.layerSettings.empty())
            watch();
    });
    watch();
}

void PictureWatcher::watch()
{
    const Level& level = m_document.level();
    const QStringList watched = m_watcher.files();
    QSet<QString> wanted;
    const auto want = [&](const FileRef& file, FileRole role) {
        if (role == FileRole::Image && !file.empty() && !isBuiltIn(file.target()))
            wanted.insert(toQt(file.target()));
    };
    const TilesetTable tilesets(level);
    for (std::size_t position = 0; position < tilesets.entries().size(); ++position)
        forEachFile(tilesets.tilesetAt(position), want);
    forEachLayer(level.map().layers, [&](const Layer& layer) { want(layer.image.source, FileRole::Image); });
    // A file that was replaced is no longer watched, and comes back here.
    wanted.subtract({watched.begin(), watched.end()});
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void PictureWatcher::reload()
{
    // Where a picture was at odds with its tileset before, nothing tells which layout the cells were painted with.
    const std::vector<FitTileset> doubtful = outgrownSheets(m_document.level(), m_document.images());
    m_document.forgetPictures();
    std::vector<FitTileset> fits = outgrownSheets(m_document.level(), m_document.images());
    std::erase_if(fits, [&](const FitTileset& fit) {
        return std::ranges::count(doubtful, fit.tileset, &FitTileset::tileset) > 0;
    });
    fitSheets(m_document, fits);
}

void fitSheets(Document& document, const std::vector<FitTileset>& fits)
{
    if (fits.empty() || !document.bench().run(std::vector<Command>(fits.begin(), fits.end())))
        return;
    QStringList others;
    for (const FitTileset& fit : fits) {
        const std::string file = document.store().homeOf(document.level().findTileset(fit.tileset)->source.target());
        for (const std::string& level : file.empty()
                                            ? std::vector<std::string>()
                                            : otherLevelsUsing(file, document.store().path(), document.store().files()))
            others.append(toQt(fileNameOf(level)));
    }
    others.removeDuplicates();
    Q_EMIT document.noticed(others.isEmpty()
                                ? PictureWatcher::tr("Every cell has kept its picture.")
                                : PictureWatcher::tr("Every cell has kept its picture. Saving will offer to update %1.")
                                      .arg(QLocale().createSeparatedList(others)));
}

} // namespace rehearsal
