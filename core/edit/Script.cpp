#include "core/edit/Script.h"

#include "core/edit/History.h"
#include "core/edit/ScriptLine.h"

namespace rehearsal {
namespace {

Result<> runLine(const ScriptLine& line, Editor& editor, History& history)
{
    const auto& [name, command] = line;
    if (name.empty())
        return {};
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

} // namespace

Result<int> runScript(std::string bytes, const std::string& path, Editor& editor)
{
    const Result<SourceText> source = SourceText::decode(std::move(bytes), path);
    if (!source)
        return failure(source.error());
    History history(editor);
    int number = 0;
    int commands = 0;
    for (const std::string_view line : split(source->text, '\n')) {
        ++number;
        commands += line.find('{') == std::string_view::npos ? 0 : 1;
        if (const Result<> ran = readScriptLine(line, editor).and_then([&](const ScriptLine& read) {
                return runLine(read, editor, history);
            });
            !ran) {
            while (history.undo()) {
            }
            const Error& error = ran.error();
            return failure(error.file.empty() ? error.cause : error.message(), path, number);
        }
    }
    return commands;
}

} // namespace rehearsal
