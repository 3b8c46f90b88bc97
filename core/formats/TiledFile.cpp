#include "core/formats/TiledFile.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/formats/Files.h"
#include "core/formats/tiled/MapCodec.h"
#include "core/formats/tiled/TilesetCodec.h"

namespace rehearsal {
namespace {

/// The root element or JSON type of each alternative of `TiledContent`.
constexpr std::array<std::string_view, 3> kindNames{"map", "tileset", "template"};

std::string_view kindOf(NodeReader& in)
{
    if (in.isXml())
        return in.node().name;
    if (const Node* type = in.part("type"))
        return type->text;
    // Before Tiled 1.0, JSON did not say what it was.
    return in.part("layers") ? "map" : in.part("object") ? "template" : in.part("tilewidth") ? "tileset" : "";
}

TiledContent readContent(NodeReader& in)
{
    const std::string_view kind = kindOf(in);
    if (kind == "map")
        return readMap(in);
    if (kind == "tileset")
        return readTileset(in);
    if (kind == "template")
        return readPrefab(in);
    in.fail(say("Formats", "this is not a Tiled map, tileset or template"));
}

void writeContent(NodeWriter& out, const TiledContent* old, const TiledContent& now)
{
    if (!old && !out.isXml())
        out.set("type", {std::string(kindNames[now.index()]), true});
    std::visit(Overloaded{
                   [&](const Map& map) { writeMap(out, std::get_if<Map>(old), map); },
                   [&](const Tileset& tileset) { writeTileset(out, std::get_if<Tileset>(old), tileset); },
                   [&](const Prefab& prefab) { writePrefab(out, std::get_if<Prefab>(old), prefab); },
               },
               now);
}

} // namespace

std::optional<Syntax> syntaxNamedBy(std::string_view path)
{
    const std::string extension = extensionOf(path);
    if (extension == ".tmx" || extension == ".tsx" || extension == ".tx" || extension == ".xml")
        return Syntax::Xml;
    if (extension == ".tmj" || extension == ".tsj" || extension == ".tj" || extension == ".json")
        return Syntax::Json;
    return std::nullopt;
}

const char* extensionFor(FileRole role, std::string_view level)
{
    const bool json = syntaxNamedBy(level) == Syntax::Json;
    return role == FileRole::Tileset ? (json ? ".tsj" : ".tsx") : (json ? ".tj" : ".tx");
}

Result<TiledFile> TiledFile::read(std::string bytes, const std::string& path, const PropertyTypes& types)
{
    TiledFile file;
    file.m_hash = hashOf(bytes);
    Result<SourceText> source = SourceText::decode(std::move(bytes), path);
    if (!source)
        return failure(source.error());
    file.m_source = std::move(*source);
    Result<ReadNotes> notes =
        readTree(file.m_source, folderOf(path), types, [&](NodeReader& in) { file.m_content = readContent(in); });
    if (!notes)
        return failure(notes.error());
    file.m_notes = std::move(*notes);
    return file;
}

int TiledFile::lineOf(std::string_view word, std::string_view context) const
{
    return lineAt(m_source.text, m_source.text.find(word, m_source.text.find(context)));
}

Result<WrittenFile> TiledFile::create(const TiledContent& content, const std::string& path, const PropertyTypes& types)
{
    TiledFile blank;
    blank.m_source.path = path;
    return blank.write(nullptr, content, syntaxNamedBy(path).value_or(Syntax::Xml), types);
}

Result<WrittenFile> TiledFile::write(const TiledContent& now, Syntax target, const PropertyTypes& types) const
{
    return write(target == syntax() ? &m_source : nullptr, now, target, types);
}

Result<WrittenFile> TiledFile::write(const SourceText* source, const TiledContent& now, Syntax target,
                                     const PropertyTypes& types) const
{
    WriteContext context(target, source, types);
    const NodeWriter::Body body = [&](NodeWriter& out) { writeContent(out, source ? &m_content : nullptr, now); };
    std::string text = target == Syntax::Xml ? writeXml(context, source, kindNames[now.index()], body)
                                             : writeJson(context, source, body);

    std::vector<Error> losses = source ? std::vector<Error>() : m_notes.foreign;
    for (Message& loss : context.losses())
        losses.push_back({std::move(loss), path()});
    for (Error& loss : losses)
        loss.cause = say("Formats", "%1 cannot hold %2").arg(target == Syntax::Xml ? "XML" : "JSON").arg(loss.cause);

    Result<std::string> bytes = source ? source->encode(std::move(text)) : std::move(text);
    if (!bytes)
        return failure(bytes.error());
    return WrittenFile{std::move(*bytes), std::move(losses)};
}

} // namespace rehearsal
