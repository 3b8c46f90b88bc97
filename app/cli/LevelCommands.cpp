#include "app/cli/Commands.h"
#include "app/cli/FontsForText.h"
#include "app/document/FileChecks.h"
#include "app/render/Export.h"
#include "core/edit/SharedTilesets.h"
#include "core/edit/script/Script.h"
#include "core/sim/space/SolidRules.h"

namespace rehearsal::cli {
namespace {

Result<Report> write(Context& context, const SavePlan& plan)
{
    context.warnings.insert(context.warnings.end(), plan.losses.begin(), plan.losses.end());
    return writePlan(plan).map([&] {
        Report report;
        for (const OutputFile& file : plan.files) {
            report.text += say("Cli", "Wrote %1").arg(file.path).text() + '\n';
            report.json["written"].push_back(file.path);
        }
        return report;
    });
}

Result<Situation> situationFor(const ApplyOptions& options, const Level& level)
{
    Situation situation;
    for (const int id : std::set(options.ids.begin(), options.ids.end()))
        situation.objects.edit().push_back(static_cast<ObjectId>(id));
    if (const auto& area = options.area)
        situation.cells = CellSet(CellRect{(*area)[0], (*area)[1], (*area)[2], (*area)[3]});
    if (const auto& at = options.at)
        situation.cursor = Cell{(*at)[0], (*at)[1]};
    int found = 0;
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        if (options.layer.empty() || layer.name == options.layer || std::to_string(number(layer.id)) == options.layer) {
            situation.layer = layer.id;
            ++found;
        }
    });
    if (!options.layer.empty() && found != 1)
        return failure((found == 0 ? say("Scripts", "there is no layer \"%1\"")
                                   : say("Scripts", "several layers are called \"%1\"; give the id of one"))
                           .arg(options.layer));
    return situation;
}

} // namespace

std::string jsonText(const nlohmann::ordered_json& json)
{
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Result<Level> openLevel(Context& context, LevelStore& store, const std::string& path)
{
    Result<Level> level = store.open(path);
    if (level) {
        context.warnings.insert(context.warnings.end(), store.warnings().begin(), store.warnings().end());
        for (const auto& [file, error] : level->assets().unreadable)
            context.warnings.push_back(error);
    }
    return level;
}

Result<Report> info(Context& context, const std::string& path)
{
    LevelStore store(context.files);
    return openLevel(context, store, path).map([](const Level& level) {
        const Map& map = level.map();
        std::size_t layers = 0;
        forEachLayer(map.layers, [&](const Layer& /*layer*/) { ++layers; });
        const std::string_view orientation = orientationNames[static_cast<int>(map.orientation)];
        std::int64_t solidCells = 0;
        rehearsal::solidCells(level).forEachTile([&](Cell /*cell*/, Gid /*gid*/) { ++solidCells; });

        Message size = map.isInfinite() ? say("Cli", "Infinite %3 map, tiles of %4 x %5 pixels")
                                        : say("Cli", "%1 x %2 %3 map, tiles of %4 x %5 pixels");
        Report report{std::move(size)
                              .arg(map.width)
                              .arg(map.height)
                              .arg(orientation)
                              .arg(map.tileWidth)
                              .arg(map.tileHeight)
                              .text()
                          + '\n',
                      {{"width", map.width},
                       {"height", map.height},
                       {"tileWidth", map.tileWidth},
                       {"tileHeight", map.tileHeight},
                       {"orientation", orientation},
                       {"infinite", map.isInfinite()},
                       {"tilesets", map.tilesets.size()},
                       {"layers", layers},
                       {"objects", level.objects().size()},
                       {"solidCells", solidCells}}};
        for (const Message& line : {sayCounted("Cli", "%n tileset(s)").count(map.tilesets.size()),
                                    sayCounted("Cli", "%n layer(s)").count(layers),
                                    sayCounted("Cli", "%n object(s)").count(level.objects().size()),
                                    sayCounted("Cli", "%n solid cell(s)").count(solidCells)})
            report.text += line.text() + '\n';
        return report;
    });
}

Result<Report> convert(Context& context, const std::string& from, const std::string& to)
{
    return planConversion(from, to, context.files, context.warnings).and_then([&](const SavePlan& plan) {
        return write(context, plan);
    });
}

Result<Report> apply(Context& context, const std::string& path, const std::string& to, const ApplyOptions& options)
{
    const std::string& others = options.others;
    Result<std::string> lines = context.files.read(options.script);
    if (!lines)
        return failure(lines.error());
    LevelStore store(context.files);
    Result<Level> level = openLevel(context, store, path);
    if (!level)
        return failure(level.error());
    Editor editor(std::move(*level), store);
    return situationFor(options, editor.level())
        .and_then(
            [&](const Situation& situation) { return runScript(std::move(*lines), options.script, editor, situation); })
        .and_then([&](int /*commands*/) { return store.planSave(editor.level(), to); })
        .and_then([&](SavePlan plan) -> Result<Report> {
            Followers followers = others == "leave" ? Followers() : planFollowers(editor.level(), plan, context.files);
            if (!followers.levels.empty() && others.empty())
                return failure(
                    say("Cli",
                        "this level uses \"%1\", whose tiles get new ids; pass --others update or --others leave")
                        .arg(fileNameOf(followers.tilesets[0])),
                    followers.levels[0]);
            if (!followers.failures.empty())
                return failure(followers.failures[0]);
            std::ranges::move(followers.files, std::back_inserter(plan.files));
            return write(context, plan);
        });
}

Result<Report> render(Context& context, const std::string& path, const std::string& to)
{
    if (extensionOf(to) != ".png")
        return failure(say("Cli", "the name must end in .png"), to);
    LevelStore store(context.files);
    const Result<Level> level = store.open(path);
    if (!level)
        return failure(level.error());

    if (context.files.exists(to) && std::ranges::count(picturesOf(*level), realPath(to), realPath) > 0)
        return failure(say("Cli", "the result would overwrite this picture, which the level uses"), to);

    std::optional<FontsForText> fonts;
    if (FontsForText::areNeededBy(*level))
        fonts.emplace();

    ImageStore images;
    Result<std::string> png = renderPng(*level, images);
    if (!png)
        return failure(png.error().cause, path);
    context.warnings = missingFiles(*level, images);
    context.warnings.insert(context.warnings.end(), store.warnings().begin(), store.warnings().end());
    SavePlan plan;
    plan.files.push_back({realPath(to), std::move(*png)});
    return write(context, plan);
}

} // namespace rehearsal::cli
