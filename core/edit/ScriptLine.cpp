#include "core/edit/ScriptLine.h"

#include "core/edit/ArgumentReader.h"

namespace rehearsal {
namespace {

template <std::size_t index = 0>
Command readKind(NodeReader& in, std::string_view name, const Editor& editor)
{
    if constexpr (index == std::variant_size_v<Command>) {
        in.fail(say("Scripts", "\"%1\" is not a known command").arg(name));
    } else {
        using Kind = std::variant_alternative_t<index, Command>;
        if (name != Kind::keyword)
            return readKind<index + 1>(in, name, editor);
        Kind command;
        ArgumentReader arguments(in, editor);
        command.describe(arguments);
        return command;
    }
}

} // namespace

Result<ScriptLine> readScriptLine(std::string_view text, const Editor& editor)
{
    SourceText source{.text = std::string(text)};
    ScriptLine line;
    if (source.start() == source.text.size())
        return line;
    if (source.text[source.start()] != '{')
        return failure(say("Scripts", "each line must be one JSON object"));

    const Level& level = editor.level();
    const Result<ReadNotes> notes = readTree(source, level.folder(), level.assets().types, [&](NodeReader& in) {
        line.keyword = in.required("command").text;
        for (const Node& member : in.context().tree().children(in.node())) {
            if (member.kind == Node::Kind::Null)
                in.fail(say("Scripts", "\"%1\" is null").arg(member.name));
        }
        if (line.keyword != "undo" && line.keyword != "redo")
            line.command = readKind(in, line.keyword, editor);
    });
    if (!notes)
        return failure(notes.error().cause == endsTooSoon() ? say("Scripts", "each line must be one JSON object")
                                                            : notes.error().cause);
    // What a level may get away with is a mistake in a script.
    if (!notes->warnings.empty())
        return failure(notes->warnings[0].cause);
    if (!notes->foreign.empty())
        return failure(say("Scripts", "\"%1\" does not take %2").arg(line.keyword).arg(notes->foreign[0].cause));
    return line;
}

} // namespace rehearsal
