#include "core/formats/syntax/SourceText.h"

#include "core/base/Text.h"

#include <iconv.h>
#include <simdjson.h>

#include <cerrno>

namespace rehearsal {
namespace {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

std::string statedEncoding(std::string_view bytes)
{
    if (bytes.starts_with("\xff\xfe"))
        return "UTF-16LE";
    if (bytes.starts_with("\xfe\xff"))
        return "UTF-16BE";
    const std::string_view declaration = bytes.substr(0, bytes.starts_with("<?xml") ? bytes.find("?>") : 0);
    const std::size_t quote = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (quote == std::string_view::npos)
        return {};
    const std::string_view rest = declaration.substr(quote + 1);
    const std::string name = asciiLower(rest.substr(0, rest.find(declaration[quote])));
    // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
    return name.starts_with("utf") ? std::string() : name;
}

Result<std::string> convert(std::string bytes, const char* from, const char* to, const std::string& path)
{
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return failure(say("Formats", "the text encoding \"%1\" is not known").arg(from), path, 1);
    std::string result(bytes.size() * 3, '\0');
    char* in = bytes.data();
    char* out = result.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = result.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    result.resize(result.size() - outLeft);
    if (inLeft > 0)
        return failure(say("Formats", "the text is not valid %1; save the file as UTF-8").arg(from), path,
                       lineAt(result, result.size()));
    return result;
}

} // namespace

Result<SourceText> SourceText::decode(std::string bytes, std::string path)
{
    std::string encoding = statedEncoding(bytes);
    if (encoding.empty() && simdjson::validate_utf8(bytes))
        return SourceText{std::move(path), std::move(bytes), {}};
    // Converting damaged UTF-8 to itself finds the line.
    return convert(std::move(bytes), encoding.empty() ? "UTF-8" : encoding.c_str(), "UTF-8", path)
        .map([&](std::string utf8) { return SourceText{path, std::move(utf8), encoding}; });
}

Result<std::string> SourceText::encode(std::string newText) const
{
    if (encoding.empty())
        return newText;
    return convert(std::move(newText), "UTF-8", encoding.c_str(), path);
}

std::size_t SourceText::start() const
{
    return std::min(text.size(), text.find_first_not_of(" \t\r\n", text.starts_with(byteOrderMark) ? 3 : 0));
}

Syntax SourceText::syntax() const
{
    return text[start()] == '<' ? Syntax::Xml : Syntax::Json;
}

} // namespace rehearsal
