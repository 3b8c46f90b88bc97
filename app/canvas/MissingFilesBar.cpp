#include "app/canvas/MissingFilesBar.h"

#include "app/document/FileChecks.h"
#include "app/document/PictureWatcher.h"
#include "app/support/Conversions.h"

namespace rehearsal {

MissingFilesBar::MissingFilesBar(Document& document, QWidget* parent)
    : NoticeStrip("exclamation-triangle-fill", parent)
    , m_document(document)
    , m_locate(addChoice("locate", tr("Locate…"), [this] { Q_EMIT locateRequested(toQt(m_missing.front().file)); }))
    , m_fit(addChoice("fit", tr("Keep Every Cell's Picture"), [this] { fitSheets(m_document, m_outgrown); }))
{
    text().setObjectName("notice");
    connect(this, &NoticeStrip::dismissed, this, [this] {
        m_dismissed = m_shown;
        hide();
    });
    // Looking at every path takes a while on a large level, so it waits for a pause in the editing.
    m_soon.setSingleShot(true);
    m_soon.setInterval(150);
    connect(&m_soon, &QTimer::timeout, this, &MissingFilesBar::refresh);
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.redefinesObjects() || !changes.layerSettings.empty())
            m_soon.start();
    });
    refresh();
}

void MissingFilesBar::refresh()
{
    m_shown = m_missing = missingFiles(m_document.level(), m_document.images());
    m_outgrown = outgrownSheets(m_document.level(), m_document.images());
    for (const FitTileset& fit : m_outgrown) {
        const std::string& picture =
            m_document.level().tilesetOf(*m_document.level().findTileset(fit.tileset))->image.source.target();
        m_shown.push_back(
            {say("Notices", "the picture is now %1 × %2 pixels, which is not what its tileset was made for")
                 .arg(fit.grid.image.x)
                 .arg(fit.grid.image.y),
             picture});
    }
    m_fit->setHidden(m_outgrown.empty());
    m_shown.insert(m_shown.end(), m_document.store().warnings().begin(), m_document.store().warnings().end());
    setHidden(m_shown.empty() || m_shown == m_dismissed);
    if (m_shown.empty())
        return;

    constexpr std::size_t mostInTooltip = 20;
    QStringList all;
    for (const Error& notice : std::span(m_shown).first(std::min(m_shown.size(), mostInTooltip)))
        all.append(translated(notice));
    const Error& first = m_shown.front();
    const QString line = translated(first.brief());
    text().setText(m_shown.size() == 1 ? line : tr("%1 (and %2 more)").arg(line, QString::number(m_shown.size() - 1)));
    text().setToolTip(plainTooltip(all.join(u'\n')));
    m_locate->setHidden(m_missing.empty());
}

} // namespace rehearsal
