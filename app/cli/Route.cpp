#include "app/cli/Commands.h"
#include "core/sim/space/CellRouter.h"

#include <QByteArray>

#include <sstream>

namespace rehearsal::cli {

Result<Report> route(Context& context, const std::string& path, std::istream& questions)
{
    const std::string input = "stdin";
    LevelStore store(context.files);
    Result<CellRouter> router = openLevel(context, store, path).and_then(CellRouter::of);
    if (!router)
        return failure(router.error());
    const Result<SourceText> source = SourceText::decode({std::istreambuf_iterator<char>(questions), {}}, input);
    if (!source)
        return failure(source.error());

    Report report{.json = nlohmann::ordered_json::array()};
    const std::string_view text = std::string_view(source->text).substr(source->start());
    for (int line = lineAt(source->text, source->start()); const std::string_view question : split(text, '\n')) {
        std::istringstream words{std::string(question)};
        Cell from;
        Cell to;
        if (words >> from.x >> from.y >> to.x >> to.y && (words >> std::ws).eof()) {
            const std::optional<double> length = router->length(from, to);
            report.text += (length ? QByteArray::number(*length, 'f', 3).toStdString() : "none") + '\n';
            report.json.push_back(length ? nlohmann::ordered_json(*length) : nullptr);
        } else if (!trimmed(question).empty()) {
            return failure(say("Cli", "each line must be four whole numbers: x1 y1 x2 y2"), input, line);
        }
        ++line;
    }
    return report;
}

} // namespace rehearsal::cli
