#include "app/cli/Commands.h"
#include "core/analysis/playtest/Playtest.h"
#include "core/base/Limits.h"

#include <CLI/CLI.hpp>
#include <tbb/global_control.h>

#include <iostream>

namespace {

using namespace rehearsal;

constexpr int answerIsNo = 1;
constexpr int badInput = 2;

/// The command line's grammar. Parsing leaves the chosen command in `run`.
class Program {
public:
    Program()
    {
        app.require_subcommand(0, 1);
        app.set_version_flag("--version", REHEARSAL_VERSION);

        add("info", say("Cli", "Summarise a level"), [this] { return cli::info(context, m_input); });

        CLI::App* convert =
            add("convert", say("Cli", "Write a map, tileset or template in the format that OUT's extension names"),
                [this] { return cli::convert(context, m_input, m_output); });
        convert->add_option("OUT", m_output)->required();

        addApply();

        CLI::App* render = add("render", say("Cli", "Draw the visible layers as a PNG"),
                               [this] { return cli::render(context, m_input, m_output); });
        render->add_option("OUT", m_output)->required();

        addSimulate();
        addBare("check", say("Cli", "Find what is wrong with levels"), [this] { return cli::check(context, m_levels); })
            ->add_option("LEVEL", m_levels)
            ->required();
        addSolve();
        addPlaytest();
        add("route",
            say("Cli", "For each line \"x1 y1 x2 y2\" on standard input, print the length of the shortest walk"),
            [this] { return cli::route(context, m_input, std::cin); });
    }

    CLI::App app{say("Cli", "Inspects, edits, converts, draws and runs levels without a display.").text(),
                 "rehearsal-cli"};
    /// A slip such as `--junit *.playtest.json` must not cost a file.
    Result<> checkReportPaths() const
    {
        const auto isTileds = [this](const std::string& path) {
            return context.files.read(path)
                .and_then([&](std::string bytes) { return TiledFile::read(std::move(bytes), path, {}); })
                .has_value();
        };
        const std::string picture = app.got_subcommand("render") ? m_output : std::string();
        for (const std::string& path : {m_solving.output, m_playtesting.junit, m_simulation.trace, picture}) {
            const auto endsIn = [&](std::string_view ending) { return path.ends_with(ending); };
            const auto isSame = [&](const std::string& input) { return realPath(input) == realPath(path); };
            if (context.files.exists(path)
                && (std::ranges::any_of(
                        std::array{".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".playtest.json", ".behavior.json"},
                        endsIn)
                    || (syntaxNamedBy(path) && isTileds(path)) || isSame(m_input) || isSame(m_simulation.inputs)
                    || std::ranges::any_of(m_playtesting.files, isSame)))
                return failure(say("Cli", "the result would overwrite this file, which is of another kind"), path);
        }
        return {};
    }

    cli::Context context;
    std::function<Result<cli::Report>()> run;
    bool json = false;
    int threads = 0;

private:
    using Action = std::function<Result<cli::Report>()>;

    CLI::App* add(const std::string& name, const Message& help, Action action)
    {
        CLI::App* command = addBare(name, help, std::move(action));
        command->add_option("LEVEL", m_input)->required();
        return command;
    }

    CLI::App* addBare(const std::string& name, const Message& help, Action action)
    {
        CLI::App* command = app.add_subcommand(name, help.text());
        command->add_flag("--json", json, say("Cli", "Print the result as one JSON value").text());
        command->callback([this, action = std::move(action)] { run = action; });
        return command;
    }

    void addApply()
    {
        CLI::App* apply = add("apply", say("Cli", "Run an edit script or a macro, all or nothing"),
                              [this] { return cli::apply(context, m_input, m_output, m_applying); });
        apply->add_option("SCRIPT", m_applying.script, say("Cli", "One JSON command a line").text())->required();
        apply->add_option("-o,--output", m_output, say("Cli", "The level to write").text())->required();
        apply
            ->add_option("--others", m_applying.others,
                         say("Cli", "What to do about other levels when a tileset's layout changes").text())
            ->check(CLI::IsMember({"update", "leave"}));
        const CLI::Range near(-limits::rows, limits::rows);
        apply->add_option("--select", m_applying.ids, say("Cli", "The ids of the selected objects, as 7,8").text())
            ->delimiter(',')
            ->allow_extra_args(false);
        apply->add_option("--area", m_applying.area, say("Cli", "The selected cells, as x,y,width,height").text())
            ->delimiter(',')
            ->check(near);
        apply->add_option("--layer", m_applying.layer,
                          say("Cli", "The current layer's name or id; by default the top one").text());
        apply->add_option("--at", m_applying.at, say("Cli", "The cell under the cursor, as x,y").text())
            ->delimiter(',')
            ->check(near);
    }

    void addThreads(CLI::App& command)
    {
        command.add_option("--threads", threads, say("Cli", "The most threads to use; the result is the same").text())
            ->check(CLI::Range(1, 1024));
    }

    void addSolve()
    {
        CLI::App* solve = add("solve", say("Cli", "Search for a run that wins"),
                              [this] { return cli::solve(context, m_input, m_solving); });
        solve->add_option("-o,--output", m_solving.output, say("Cli", "Write the winning run as a recording").text());
        solve->add_option("--seconds", m_solving.seconds, say("Cli", "How long to search; by default 30").text())
            ->check(CLI::Range(0.0, 1e6));
        solve->add_option("--seed", m_solving.seed, say("Cli", "The seed of the random numbers; by default 1").text());
        solve->add_flag("--unseen", m_solving.unseen, say("Cli", "Win without being seen").text());
    }

    void addPlaytest()
    {
        CLI::App* playtest = addBare("playtest", say("Cli", "Run saved playtests"),
                                     [this] { return cli::playtest(context, m_playtesting); });
        playtest->add_option("FILE", m_playtesting.files)->required();
        playtest
            ->add_option("--seeds", m_playtesting.seeds,
                         say("Cli", "Use the seeds from 1 to this, and not the files' own").text())
            ->check(CLI::Range(std::size_t{1}, Playtest::mostSeeds));
        playtest->add_option("--junit", m_playtesting.junit, say("Cli", "Write the results as JUnit XML").text());
        playtest->add_option("--heatmaps", m_playtesting.heatmaps,
                             say("Cli", "Write four heatmaps of each playtest to this folder").text());
        const auto takeShard = [this](const std::string& text) {
            const std::vector<std::string_view> parts = split(text, '/');
            const std::int64_t which = parseInteger(parts.at(0)).value_or(0);
            const std::int64_t all = parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : 0;
            if (which < 1 || which > all || all > INT32_MAX)
                throw CLI::ValidationError("--shard", say("Cli", "write it as I/N, with I from 1 to N").text());
            m_playtesting.shard = {which, all};
        };
        playtest->add_option_function<std::string>("--shard", takeShard,
                                                   say("Cli", "Do only the Ith of N equal parts, as 2/4").text());
        addThreads(*playtest);
    }

    void addSimulate()
    {
        CLI::App* simulate = add("simulate", say("Cli", "Run a level's characters"), [this] {
            m_simulation.level = m_input;
            return cli::simulate(context, m_simulation);
        });
        simulate->add_option("--ticks", m_simulation.ticks, say("Cli", "How long to run, at 60 a second").text())
            ->required()
            ->check(CLI::Range(0, INT32_MAX - 1));
        simulate->add_option("--seed", m_simulation.seed,
                             say("Cli", "The seed of the random numbers; by default the recording's, or 1").text());
        simulate->add_option("--inputs", m_simulation.inputs, say("Cli", "A recorded run to play").text());
        addThreads(*simulate);
        CLI::Option* trace =
            simulate->add_option("--trace", m_simulation.trace, say("Cli", "Write where each character is").text());
        simulate->add_option("--every", m_simulation.every, say("Cli", "Trace only every Kth tick").text())
            ->needs(trace)
            ->check(CLI::Range(1, INT32_MAX));
    }

    std::string m_input;
    std::string m_output;
    cli::ApplyOptions m_applying;
    cli::SimulateOptions m_simulation;
    cli::SolveOptions m_solving;
    cli::PlaytestOptions m_playtesting;
    std::vector<std::string> m_levels;
};

int runProgram(int argc, char** argv)
{
    Program program;
    try {
        program.app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.app.exit(error) == 0 ? 0 : badInput;
    }
    if (!program.run) {
        std::cerr << program.app.help();
        return badInput;
    }

    std::optional<tbb::global_control> limit;
    if (program.threads > 0)
        limit.emplace(tbb::global_control::max_allowed_parallelism, program.threads);
    const Result<cli::Report> report = program.checkReportPaths().and_then(program.run);
    if (!report)
        std::cerr << report.error().text() << '\n';
    for (const Error& warning : program.context.warnings)
        std::cerr << Error{say("Cli", "warning: %1").arg(warning.cause), warning.file, warning.line}.text() << '\n';
    if (report && !(std::cout << (program.json ? cli::jsonText(report->json) + '\n' : report->text) << std::flush)) {
        std::cerr << say("Cli", "the output cannot be written").text() << '\n';
        return badInput;
    }
    return !report ? badInput : report->isNo ? answerIsNo : 0;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        return runProgram(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << say("Cli", "there is not enough memory").text() << '\n';
        return badInput;
    }
}
