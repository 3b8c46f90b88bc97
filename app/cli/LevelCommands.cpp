#include "app/cli/Commands.h"
#include "app/document/Problems.h"
#include "app/render/Export.h"
#include "core/edit/Script.h"
#include "core/edit/SharedTilesets.h"
#include "core/sim/space/SolidRules.h"

#include <QGuiApplication>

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

bool hasText(const Level& level)
{
    return std::ranges::any_of(level.objects(), [&](const ObjectPlace& place) {
        return level.resolve(*level.findObject(place.id)).shape() == Shape::Text;
    });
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
        context.warnings = store.warnings();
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

Result<Report> apply(Context& context, const std::string& path, const std::string& script, const std::string& to,
                     const std::string& others)
{
    Result<std::string> lines = context.files.read(script);
    if (!lines)
        return failure(lines.error());
    LevelStore store(context.files);
    Result<Level> level = openLevel(context, store, path);
    if (!level)
        return failure(level.error());
    Editor editor(std::move(*level), store);
    return runScript(std::move(*lines), script, editor)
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

    // Fonts need an application object, which takes as long to make as a small map takes to draw.
    std::array<std::string, 3> words{"rehearsal-cli", "-platform", "offscreen"};
    std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    int count = arguments.size();
    std::optional<QGuiApplication> application;
    if (hasText(*level))
        application.emplace(count, arguments.data());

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
