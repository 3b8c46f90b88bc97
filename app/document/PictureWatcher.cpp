#include "app/document/PictureWatcher.h"

#include "app/document/FileChecks.h"
#include "app/document/FileWatcher.h"
#include "app/document/Preloading.h"
#include "app/support/Conversions.h"
#include "core/level/References.h"

#include <QSet>

namespace rehearsal {

PictureWatcher::PictureWatcher(Document& document, Waiter& waiter)
    : QObject(&document)
    , m_document(document)
    , m_waiter(waiter)
    , m_paths(document)
{
    connect(&m_paths, &PathWatcher::changed, this, [this](const QSet<QString>& homes) {
        // Another editor may have changed a tileset together with its picture.
        FileWatcher::of(m_document).look();
        reload(homes);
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

void PictureWatcher::reload(const QSet<QString>& homes)
{
    const auto fresh = std::make_shared<ImageStore>();
    fresh->copyFrom(m_document.images());
    if (homes.isEmpty())
        fresh->forgetAll();
    for (const std::string& path : picturesOf(m_document.level())) {
        if (homes.contains(toQt(m_document.store().homeOf(path))))
            fresh->forget(path);
    }
    const Result<> read = readPicturesInUse(m_document, fresh, m_waiter);
    for (const QString& home : homes) {
        if (read)
            m_document.notices().withdraw(home);
        else
            FileWatcher::of(m_document).reportStale(home.toStdString(), read.error(), [this, homes] { reload(homes); });
    }
    if (!read)
        return;
    // Where a picture was at odds with its tileset before, nothing tells which layout the cells were painted with.
    const std::vector<FitTileset> doubtful = outgrownSheets(m_document.level(), m_document.images());
    m_document.showPictures(*fresh);
    std::vector<FitTileset> fits = outgrownSheets(m_document.level(), m_document.images());
    std::erase_if(fits, [&](const FitTileset& fit) {
        return std::ranges::count(doubtful, fit.tileset, &FitTileset::tileset) > 0;
    });
    fitSheets(m_document, fits);
}

void fitSheets(Document& document, const std::vector<FitTileset>& fits)
{
    if (!fits.empty() && document.bench().run(std::vector<Command>(fits.begin(), fits.end())))
        Q_EMIT document.noticed(PictureWatcher::tr("Every cell has kept its picture."));
}

} // namespace rehearsal
