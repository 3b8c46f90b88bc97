#include "core/formats/ProjectFile.h"

#include "core/formats/tiled/PropertyCodec.h"

#include <filesystem>

namespace rehearsal {
namespace {

std::vector<std::string> readStrings(NodeReader& in, std::string_view key)
{
    std::vector<std::string> strings;
    for (const Node& item : in.items({key}))
        strings.emplace_back(item.text);
    return strings;
}

PropertyType readType(NodeReader& in)
{
    return {.name = std::string(in.text("name")),
            .isClass = in.text("type") == "class",
            .uses = in.part("useAs") ? readStrings(in, "useAs") : std::vector<std::string>{"property"},
            .members = Properties(in.list({"members"}, readProperty)),
            .values = readStrings(in, "values"),
            .valuesAreFlags = in.text("valuesAsFlags") == "true",
            .storesNumbers = in.text("storageType") == "int"};
}

std::string findProject(std::filesystem::path folder)
{
    for (; folder.is_absolute(); folder = folder.parent_path()) {
        if (const auto found = filesIn(folder.generic_string(), {".tiled-project"}); !found.empty())
            return found[0];
        if (folder == folder.root_path())
            break;
    }
    return {};
}

} // namespace

Result<PropertyTypes> readProjectFile(std::string bytes, const std::string& path)
{
    Result<SourceText> source = SourceText::decode(std::move(bytes), path);
    if (!source)
        return failure(source.error());
    // A class may use one that is declared after it, so the second pass types the defaults that the first could not.
    PropertyTypes types;
    for (int pass = 0; pass < 2; ++pass) {
        const PropertyTypes known = types;
        const Result<ReadNotes> read = readTree(
            *source, folderOf(path), known, [&](NodeReader& in) { types.all = in.list({"propertyTypes"}, readType); });
        if (!read)
            return failure(read.error());
    }
    return types;
}

Result<PropertyTypes> loadProjectTypes(const std::string& folder, const Files& files)
{
    const std::string path = findProject(folder);
    if (path.empty())
        return PropertyTypes();
    return files.read(path).and_then([&](std::string bytes) { return readProjectFile(std::move(bytes), path); });
}

} // namespace rehearsal
