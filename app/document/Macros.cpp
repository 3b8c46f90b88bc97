#include "app/document/Macros.h"

#include "app/support/Conversions.h"
#include "core/edit/script/Script.h"

#include <QFile>
#include <QStringView>
#include <QUrl>

namespace rehearsal {
namespace {

constexpr QLatin1StringView macroExtension(".jsonl");

using ScriptSource = std::function<Result<std::string>()>;

ScriptSource scriptOf(std::span<const RecordedStep> steps, const Document& document)
{
    return document.onSnapshot(
        [steps = std::vector(steps.begin(), steps.end())](const Level& level, const LevelStore& store) {
            return Result<std::string>(writeMacro(steps, level, store));
        });
}

void runAsStep(ScriptSource script, const QString& name, Document& document, Message label)
{
    Workbench& bench = document.bench();
    bench.finishGesture();
    const auto runAll = [script = std::move(script), path = name.toStdString(),
                         situation = bench.situation(bench.focus())](Transaction& transaction) {
        return script()
            .and_then([&](const std::string& text) { return runScript(text, path, transaction, situation); })
            .map([](int /*lines*/) {})
            .map_error([&](const Error& error) { return path.empty() ? Error{error.cause} : error; });
    };
    bench.perform(runAll, [&] { bench.selectAdded(); }, std::move(label));
}

} // namespace

void Macros::follow(Document& document)
{
    connect(&document, &Document::stepMade, this,
            [this, &document](const Deed& deed, const Focus& before) { noteStep(document, deed, before); });
    connect(&document, &Document::stepped, this, [this, &document] {
        if (m_recorded == &document)
            Q_EMIT recordingChanged();
    });
}

void Macros::noteStep(Document& document, const Deed& deed, const Focus& before)
{
    if (m_recorded == &document) {
        m_steps.resize(recordedSteps());
        m_positions.resize(m_steps.size());
    }
    if (deed.commands.empty() || std::holds_alternative<ReloadFile>(deed.commands[0].command))
        return;
    m_lastDocument = &document;
    m_last = {deed.commands, document.bench().situation(before), namedTilesets(document.level())};
    if (m_recorded == &document) {
        m_steps.push_back(m_last);
        m_positions.push_back(document.stepsEver());
    }
}

QStringList Macros::names() const
{
    QStringList names;
    for (const QString& file : QDir(m_folder.path()).entryList({u'*' + macroExtension}, QDir::Files))
        names.append(QUrl::fromPercentEncoding(file.chopped(macroExtension.size()).toUtf8()));
    names.sort(Qt::CaseInsensitive);
    return names;
}

QString Macros::pathOf(const QString& name) const
{
    // Only what a file's name cannot hold is escaped.
    QString stem;
    for (const QChar letter : name) {
        const bool unfit =
            QStringView(u"%/\\:*?\"<>|").contains(letter) || letter < u' ' || (letter == u'.' && stem.isEmpty());
        stem += unfit ? QString::asprintf("%%%02X", letter.unicode()) : QString(letter);
    }
    return m_folder.filePath(stem + macroExtension);
}

QString Macros::unusedName(const QString& wanted) const
{
    QString name = wanted.simplified();
    for (int count = 2; QFile::exists(pathOf(name)); ++count)
        name = wanted.simplified() + u' ' + QString::number(count);
    return name;
}

Result<QString> Macros::add(const QString& name, std::string script)
{
    QString given = unusedName(name);
    m_folder.mkpath(m_folder.absolutePath());
    return writeFiles(std::array{OutputFile{pathOf(given).toStdString(), std::move(script)}}).map([&] {
        Q_EMIT listChanged();
        return given;
    });
}

Result<QString> Macros::rename(const QString& from, const QString& to)
{
    QString given = to.simplified() == from ? from : unusedName(to);
    QFile file(pathOf(from));
    if (given != from && !file.rename(pathOf(given)))
        return failure(cannotWrite(file));
    Q_EMIT renamed(from, given);
    Q_EMIT listChanged();
    return given;
}

void Macros::remove(const QString& name)
{
    if (!QFile::remove(pathOf(name)))
        return;
    Q_EMIT removed(name);
    Q_EMIT listChanged();
}

void Macros::run(const QString& name, Document& document) const
{
    runAsStep([&files = document.store().files(), path = pathOf(name).toStdString()] { return files.read(path); }, name,
              document, say("Commands", "Macro %1").arg(name.toStdString()));
}

void Macros::repeatLast(Document& document) const
{
    runAsStep(scriptOf(std::span(&m_last, 1), *m_lastDocument), {}, document, {});
}

void Macros::startRecording(Document& document)
{
    stopRecording();
    m_recorded = &document;
    Q_EMIT recordingChanged();
}

std::size_t Macros::recordedSteps() const
{
    return m_recorded ? std::ranges::lower_bound(m_positions, m_recorded->stepsEver()) - m_positions.begin() : 0;
}

ScriptSource Macros::recordedScript() const
{
    return scriptOf(std::span(m_steps).first(recordedSteps()), *m_recorded);
}

void Macros::stopRecording()
{
    m_recorded.clear();
    m_steps.clear();
    m_positions.clear();
    Q_EMIT recordingChanged();
}

} // namespace rehearsal
