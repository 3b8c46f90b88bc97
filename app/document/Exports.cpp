#include "app/document/Exports.h"

#include "app/document/Playback.h"
#include "app/document/Staging.h"
#include "app/render/Export.h"
#include "app/support/Conversions.h"
#include "core/analysis/playtest/Trial.h"

#include <QFileInfo>

namespace rehearsal {

QString Exports::askWhereToWrite(const QString& title, const char* ending, const QString& filter) const
{
    return m_session.prompts().askWhereToWrite(
        title, QDir(m_session.nearestFolder()).filePath(toQt(stemOf(m_document.store().path()) + ending)), filter);
}

void Exports::saveRun() const
{
    const Pilot* pilot = Playback::of(m_document).pilot();
    if (!pilot)
        return;
    Recording run = pilot->recording();
    const Result<std::string> fingerprint = withStage(m_session.waiter(), m_document, &Stage::fingerprint);
    if (!fingerprint && fingerprint.error() == Waiter::cancelled())
        return;
    run.fingerprint = fingerprint.value_or("");
    const QString path = askWhereToWrite(tr("Save Run"), ".run.json", tr("Runs (*.run.json)"));
    if (path.isEmpty())
        return;
    if (const Result<> written = writeFiles(std::array{OutputFile{path.toStdString(), writeRecording(run)}}); !written)
        m_session.tell(tr("The run was not saved."), written.error());
}

void Exports::openRun() const
{
    const std::string path = m_session.prompts()
                                 .askFiles(tr("Open Run"), m_session.nearestFolder(), tr("Runs (*.json)"))
                                 .value(0)
                                 .toStdString();
    if (path.empty())
        return;
    const Result<Recording> run =
        m_session.files().read(path).and_then([&](std::string bytes) { return readRecording(std::move(bytes), path); });
    if (!run) {
        m_session.tell(tr("The run cannot be opened."), run.error());
        return;
    }
    const auto mismatches = withStage(m_session.waiter(), m_document, [run = *run, path](const auto& stage) {
        return warnOfMismatch(run, *stage, fileNameOf(path));
    });
    if (!mismatches && mismatches.error() == Waiter::cancelled())
        return;
    QStringList lines;
    for (const Error& mismatch : mismatches.value_or(std::vector<Error>()))
        lines.append(translated(mismatch));
    if (!lines.isEmpty())
        m_document.notices().post({QStringLiteral("run"), lines.join(u'\n')});
    Playback& playback = Playback::of(m_document);
    playback.load(*run, 0);
    playback.setPlaying(true);
}

void Exports::saveImage(const Overlay& overlay) const
{
    const QString path = askWhereToWrite(tr("Export as Image"), ".png", tr("PNG images (*.png)"));
    if (path.isEmpty())
        return;
    const auto draw = [level = m_document.level(), images = m_document.sharedImages(), overlay] {
        return renderPng(level, *images, overlay);
    };
    const Result<> written =
        m_session.waiter().run(tr("Drawing %1…").arg(QFileInfo(path).fileName()), draw).and_then([&](std::string png) {
            return writeFiles(std::array{OutputFile{path.toStdString(), std::move(png)}});
        });
    if (!written)
        m_session.tell(tr("The image was not saved."), written.error());
}

} // namespace rehearsal
