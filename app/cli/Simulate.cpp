#include "app/cli/Commands.h"
#include "app/cli/Progress.h"
#include "app/support/Conversions.h"
#include "core/analysis/playtest/Trial.h"
#include "core/sim/play/Timeline.h"

#include <QFileInfo>
#include <QSaveFile>

namespace rehearsal::cli {
namespace {

std::string traceLine(const World& world)
{
    std::string line = "{\"tick\":" + std::to_string(world.tick()) + ",\"actors\":[";
    for (const ActorView& actor : world.characters()) {
        line += (line.back() == '[' ? "{\"id\":" : ",{\"id\":") + std::to_string(number(actor.id))
                + ",\"x\":" + formatNumber(actor.position.x) + ",\"y\":" + formatNumber(actor.position.y)
                + ",\"state\":" + (actor.state.empty() ? "null" : jsonText(actor.state)) + '}';
    }
    return line + "]}\n";
}

} // namespace

Result<std::shared_ptr<const Stage>> stageOf(Context& context, const std::string& path)
{
    LevelStore store(context.files);
    const Result<Level> level = openLevel(context, store, path);
    if (!level)
        return failure(level.error());
    auto stage = Stage::whole(*level, store);
    if (!stage) // Named as the user named it.
        return failure(stage.error().cause, stage.error().file == store.path() ? path : stage.error().file,
                       stage.error().line);
    for (const CastingNote& note : (*stage)->notes)
        context.warnings.push_back(note.errorIn(path));
    return stage;
}

Result<Report> simulate(Context& context, const SimulateOptions& options)
{
    const Result<std::shared_ptr<const Stage>> stage = stageOf(context, options.level);
    if (!stage)
        return failure(stage.error());
    const Result<Recording> recording =
        options.inputs.empty() ? Recording() : context.files.read(options.inputs).and_then([&](std::string bytes) {
            return readRecording(std::move(bytes), options.inputs);
        });
    if (!recording)
        return failure(recording.error());
    std::ranges::move(warnOfMismatch(*recording, **stage, options.inputs), std::back_inserter(context.warnings));

    const bool tracing = !options.trace.empty();
    // A pipe or a device cannot be replaced by a finished copy, and is written as the run goes.
    const QFileInfo target(toQt(options.trace));
    QFile stream(target.filePath());
    QSaveFile copy(target.filePath());
    QFileDevice& trace = target.exists() && !target.isFile() ? static_cast<QFileDevice&>(stream) : copy;
    if (tracing && !trace.open(QIODevice::WriteOnly))
        return failure(cannotWrite(trace));

    World world(*stage, options.seed.value_or(recording->seed));
    for (Progress progress;; world.step()) {
        if (tracing && world.tick() % options.every == 0 && !writeAll(trace, traceLine(world)))
            return failure(cannotWrite(trace));
        if (world.tick() == options.ticks)
            break;
        progress.show([&] { return say("Cli", "Tick %1 of %2").arg(world.tick()).arg(options.ticks); });
        giveInputs(world, *recording);
    }
    if (tracing && !(copy.isOpen() ? copy.commit() : stream.flush()))
        return failure(cannotWrite(trace));

    const std::string hash = QStringLiteral("%1").arg(world.hash(), 16, 16, QChar(u'0')).toStdString();
    if (world.snapshot().spawnLimitReached)
        context.warnings.push_back({say("Cli", "spawning stopped at the limit of 10,000"), options.level});
    const std::size_t actors = world.characters().size();
    const std::string_view outcome = outcomeNames[static_cast<int>(world.snapshot().outcome)];
    Report report{sayCounted("Cli", "%n actor(s) at tick %1, %2; hash %3")
                          .count(actors)
                          .arg(world.tick())
                          .arg(outcome)
                          .arg(hash)
                          .text()
                      + '\n',
                  {{"ticks", world.tick()}, {"actors", actors}, {"hash", hash}, {"outcome", outcome}}};
    if (const Message headline = world.headline(); !headline.empty())
        report.text += headline.text() + '\n';
    return report;
}

} // namespace rehearsal::cli
