#include "app/cli/Commands.h"
#include "core/base/Limits.h"

#include <CLI/CLI.hpp>
#include <tbb/global_control.h>

#include <iostream>

namespace {

using namespace rehearsal;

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
        add("route",
            say("Cli", "For each line \"x1 y1 x2 y2\" on standard input, print the length of the shortest walk"),
            [this] { return cli::route(context, m_input, std::cin); });
    }

    CLI::App app{say("Cli", "Inspects, edits, converts, draws and runs levels without a display.").text(),
                 "rehearsal-cli"};
    cli::Context context;
    std::function<Result<cli::Report>()> run;
    bool json = false;

private:
    CLI::App* add(const std::string& name, const Message& help, std::function<Result<cli::Report>()> action)
    {
        CLI::App* command = app.add_subcommand(name, help.text());
        command->add_option("LEVEL", m_input)->required();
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

    void addSimulate()
    {
        CLI::App* simulate = add("simulate", say("Cli", "Run a level's characters"), [this] {
            std::optional<tbb::global_control> limit;
            if (m_threads > 0)
                limit.emplace(tbb::global_control::max_allowed_parallelism, m_threads);
            m_simulation.level = m_input;
            return cli::simulate(context, m_simulation);
        });
        simulate->add_option("--ticks", m_simulation.ticks, say("Cli", "How long to run, at 60 a second").text())
            ->required()
            ->check(CLI::Range(0, INT32_MAX - 1));
        simulate->add_option("--seed", m_simulation.seed,
                             say("Cli", "The seed of the random numbers; by default the recording's, or 1").text());
        simulate->add_option("--inputs", m_simulation.inputs, say("Cli", "A recorded run to play").text());
        simulate
            ->add_option("--threads", m_threads, say("Cli", "The most threads to use; the result is the same").text())
            ->check(CLI::Range(1, 1024));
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
    int m_threads = 0;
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

    const Result<cli::Report> report = program.run();
    if (!report)
        std::cerr << report.error().text() << '\n';
    for (const Error& warning : program.context.warnings)
        std::cerr << Error{say("Cli", "warning: %1").arg(warning.cause), warning.file, warning.line}.text() << '\n';
    if (report)
        std::cout << (program.json ? cli::jsonText(report->json) + '\n' : report->text);
    return report ? 0 : badInput;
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
