#include "core/formats/syntax/Versioned.h"

#include "core/base/Text.h"

namespace rehearsal {

Result<ReadNotes> readVersioned(std::string bytes, const std::string& path, std::string_view format, int version,
                                const std::function<void(NodeReader&)>& read)
{
    Result<SourceText> source = SourceText::decode(std::move(bytes), path);
    if (!source)
        return failure(source.error());
    return readTree(*source, folderOf(path), {}, [&](NodeReader& in) {
        if (in.isXml() || in.text("format") != format)
            in.fail(say("Formats", "this is another kind of file: \"format\" must be \"%1\"").arg(format));
        const Node& stated = in.required("version");
        const std::optional<double> number = parseNumber(stated.text);
        if (number > version)
            in.context().fail(stated,
                              say("Formats", "the file has version %1, and this Rehearsal reads up to version %2")
                                  .arg(stated.text)
                                  .arg(version));
        if (number != version)
            in.context().fail(stated, say("Formats", "\"%1\" is not a version").arg(stated.text));
        read(in);
    });
}

Result<> readStrictly(std::string bytes, const std::string& path, std::string_view format, int version,
                      const std::function<void(NodeReader&)>& read)
{
    return readVersioned(std::move(bytes), path, format, version, read)
        .and_then([&](const ReadNotes& notes) -> Result<> {
            if (notes.warnings.empty() && notes.foreign.empty())
                return {};
            const Error& odd = notes.warnings.empty() ? notes.foreign[0] : notes.warnings[0];
            return failure(say("Formats", "the file cannot have this: %1").arg(odd.cause), path, odd.line);
        });
}

} // namespace rehearsal
