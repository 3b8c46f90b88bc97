#include "core/edit/Script.h"

#include "core/edit/History.h"
#include "core/edit/ScriptLine.h"

namespace rehearsal {
namespace {

Result<> runLine(std::string_view line, Editor& editor, History& history)
{
    SourceText source{.text = std::string(line)};
    if (source.start() == source.text.size())
        return {};
    if (source.text[source.start()] != '{')
        return failure(say("Scripts", "each line must be one JSON object"));

    std::string name;
    std::optional<Command> command;
    const Level& level = editor.level();
    const Result<ReadNotes> notes = readTree(source, level.folder(), level.assets().types, [&](NodeReader& in) {
        name = in.required("command").text;
        for (const Node& member : in.context().tree().children(in.node())) {
            if (member.kind == Node::Kind::Null)
                in.fail(say("Scripts", "\"%1\" is null").arg(member.name));
        }
        if (name != "undo" && name != "redo")
            command = readCommand(in, name, level);
    });
    if (!notes)
        return failure(notes.error().cause == endsTooSoon() ? say("Scripts", "each line must be one JSON object")
                                                            : notes.error().cause);
    // What a level may get away with is a mistake in a script.
    if (!notes->warnings.empty())
        return failure(notes->warnings[0].cause);
    if (!notes->foreign.empty())
        return failure(say("Scripts", "\"%1\" does not take %2").arg(name).arg(notes->foreign[0].cause));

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
        if (const Result<> ran = runLine(line, editor, history); !ran) {
            while (history.undo()) {
            }
            const Error& error = ran.error();
            return failure(error.file.empty() ? error.cause : error.message(), path, number);
        }
    }
    return commands;
}

} // namespace rehearsal
