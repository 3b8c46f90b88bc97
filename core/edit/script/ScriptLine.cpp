#include "core/edit/script/ScriptLine.h"

#include "core/edit/script/ArgumentReader.h"

namespace rehearsal {
namespace {

template <std::size_t index = 0>
Command readKind(NodeReader& in, std::string_view name, ArgumentReader& arguments)
{
    if constexpr (index == std::variant_size_v<Command>) {
        in.fail(say("Scripts", "\"%1\" is not a known command").arg(name));
    } else {
        using Kind = std::variant_alternative_t<index, Command>;
        if (name != Kind::keyword)
            return readKind<index + 1>(in, name, arguments);
        Kind command;
        command.describe(arguments);
        return command;
    }
}

void readHeading(NodeReader& in, ArgumentReader& arguments, ScriptState& state)
{
    int version = 0;
    arguments("version", version);
    if (version != macroVersion)
        in.fail(say("Formats", "the file has version %1, and this Rehearsal reads up to version %2")
                    .arg(version)
                    .arg(macroVersion));
    state.anchor.reset();
    state.tilesets.clear();
    arguments.maybe("at", state.anchor).maybe("tilesets", state.tilesets);
}

} // namespace

Result<ScriptLine> readScriptLine(std::string_view text, const Editor& editor, ScriptState& state)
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
        ArgumentReader arguments(in, editor, state);
        if (line.keyword == "macro")
            readHeading(in, arguments, state);
        else if (line.keyword != "undo" && line.keyword != "redo")
            line.command = readKind(in, line.keyword, arguments);
    });
    if (!notes)
        return failure(notes.error().cause == endsTooSoon() ? say("Scripts", "each line must be one JSON object")
                                                            : notes.error().cause);
    // What a level may get away with is a mistake in a script.
    if (!notes->warnings.empty())
        return failure(notes->warnings[0].cause);
    if (!notes->foreign.empty())
        return failure(say("Scripts", "\"%1\" does not take %2").arg(line.keyword).arg(notes->foreign[0].cause));
    if (line.command && state.anchor && state.given.cursor)
        carry(*line.command, state.given, level.grid(), *state.anchor, *state.given.cursor);
    return line.keyword == "macro" ? ScriptLine() : line;
}

} // namespace rehearsal
