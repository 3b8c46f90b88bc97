#include "app/document/PictureWatcher.h"

#include "app/document/FileChecks.h"
#include "app/document/FileWatcher.h"
#include "app/support/Conversions.h"
#include "core/edit/SharedTilesets.h"

#include <QLocale>
#include <QSet>

namespace rehearsal {

PictureWatcher::PictureWatcher(Document& document) : QObject(&document), m_document(document), m_paths(document)
{
    connect(&m_paths, &PathWatcher::changed, this, [this] {
        // Another editor may have changed a tileset together with its picture.
        FileWatcher::of(m_document).look();
        reload();
    });
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.assets || changes.layerTree || !changes.layerSettings.empty())
            watch();
    });
    connect(&document, &Document::diskChanged, this, &PictureWatcher::watch);
    watch();
}

void PictureWatcher::watch()
{
    QSet<QString> wanted;
    for (const std::string& path : picturesOf(m_document.level())) {
        if (const std::string home = m_document.store().homeOf(path); !isBuiltIn(home))
            wanted.insert(toQt(home));
    }
    m_paths.setPaths(wanted);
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
