#include "app/cli/Commands.h"
#include "app/cli/Progress.h"
#include "core/analysis/Checks.h"
#include "core/analysis/solver/Solver.h"

#include <QDeadlineTimer>

namespace rehearsal::cli {

Result<Report> check(Context& context, const std::vector<std::string>& paths)
{
    Report report{.json = nlohmann::ordered_json::array()};
    for (const std::string& path : paths) {
        LevelStore store(context.files);
        const Result<Level> level = store.open(path);
        if (!level)
            return failure(level.error());
        for (const Problem& problem : checkLevel(*level, store)) {
            // Where ids are repeated, the file's is the one that the user can find.
            const Object* object = level->findObject(problem.object);
            const int id = object && object->storedId > 0 ? object->storedId : number(problem.object);
            const Message owner = object ? say("Cli", "object %1").arg(id)
                                  : level->findLayer(problem.layer)
                                      ? say("Cli", "layer %1").arg(nameOf(*level, problem.layer))
                                      : Message();
            const std::string message = problem.error.text();
            report.text.append(path)
                .append(owner.empty() ? "" : ": ")
                .append(owner.text())
                .append(": ")
                .append(message) += '\n';
            report.json.push_back(
                {{"level", path}, {"object", object ? nlohmann::ordered_json(id) : nullptr}, {"message", message}});
            report.isNo = true;
        }
    }
    return report;
}

Result<Report> solve(Context& context, const std::string& path, const SolveOptions& options)
{
    const QDeadlineTimer deadline(static_cast<qint64>(1000 * options.seconds), Qt::PreciseTimer);
    return stageOf(context, path).and_then([&](const std::shared_ptr<const Stage>& stage) -> Result<Report> {
        Progress progress;
        const Solution solution = rehearsal::solve(
            stage, {options.seed, options.unseen}, [&] { return !deadline.hasExpired(); },
            [&](const Message& furthest) { progress.show([&] { return furthest; }); });
        const bool won = solution.verdict == Solution::Verdict::Won;
        if (won && !options.output.empty()) {
            if (const Result<> written =
                    writeFiles(std::array{OutputFile{options.output, writeRecording(solution.recording)}});
                !written)
                return failure(written.error());
        }
        const std::string verdict(verdictNames[static_cast<int>(solution.verdict)]);
        return Report{verdict + ": " + solution.reason.text() + '\n',
                      {{"verdict", verdict}, {"reason", solution.reason.text()}, {"ticks", solution.recording.ticks}},
                      !won};
    });
}

} // namespace rehearsal::cli
