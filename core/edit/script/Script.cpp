#include "core/edit/script/Script.h"

#include "core/edit/History.h"
#include "core/edit/script/ScriptLine.h"

namespace rehearsal {
namespace {

Result<> runLine(const ScriptLine& line, Editor& editor, History& history)
{
    const auto& [name, command] = line;
    if (!command) {
        if (name == "undo" ? history.undo() : history.redo())
            return {};
        return failure(name == "undo" ? say("Scripts", "there is nothing to undo")
                                      : say("Scripts", "there is nothing to redo"));
    }
    const std::size_t before = history.done();
    // A line that changes nothing is still a step, so that a script's undos always count lines.
    return editor.run(*command).map([&] {
        if (history.done() == before)
            editor.onStep({});
    });
}

Result<int> runLines(std::string bytes, const std::string& path, const Editor& editor, const Situation& situation,
                     const std::function<Result<>(const ScriptLine&)>& run)
{
    const Result<SourceText> source = SourceText::decode(std::move(bytes), path);
    if (!source)
        return failure(source.error());
    ScriptState state{situation};
    int number = 0;
    int commands = 0;
    for (const std::string_view text : split(source->text, '\n')) {
        ++number;
        const NextIds before = NextIds::of(editor.level());
        const Result<> ran = readScriptLine(text, editor, state).and_then([&](const ScriptLine& line) {
            if (line.keyword.empty())
                return Result<>();
            ++commands;
            return run(line).map([&] { state.noteAdded(before, line.command ? NextIds::of(editor.level()) : before); });
        });
        if (!ran)
            return failure(ran.error().file.empty() ? ran.error().cause : ran.error().message(), path, number);
    }
    return commands;
}

} // namespace

Result<int> runScript(std::string bytes, const std::string& path, Editor& editor, const Situation& situation)
{
    History history(editor);
    Result<int> ran = runLines(std::move(bytes), path, editor, situation,
                               [&](const ScriptLine& line) { return runLine(line, editor, history); });
    while (!ran && history.undo()) {
    }
    return ran;
}

Result<int> runScript(std::string bytes, const std::string& path, Transaction& transaction, const Situation& situation)
{
    return runLines(std::move(bytes), path, transaction.editor(), situation, [&](const ScriptLine& line) {
        return line.command ? transaction.run(*line.command)
                            : failure(say("Scripts", "a macro is one step, so it cannot undo or redo"));
    });
}

} // namespace rehearsal
