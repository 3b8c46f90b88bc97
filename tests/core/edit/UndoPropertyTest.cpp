#include "core/edit/journal/Recovery.h"
#include "core/edit/script/Macro.h"
#include "core/edit/script/Script.h"
#include "core/edit/script/ScriptLine.h"
#include "core/formats/BehaviorFile.h"
#include "core/level/Identity.h"
#include "tests/core/Comparable.h"
#include "tests/core/formats/HandMade.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

#include <iostream>

namespace rehearsal::test {
namespace {

int below(std::size_t limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(std::max<std::size_t>(limit, 1))));
}

std::string oneOf(const std::vector<std::string>& choices)
{
    return choices.empty() ? "0" : choices[below(choices.size())];
}

/// Lines of an edit script without their braces. Each $word stands for something of the level.
const std::vector<std::pair<std::string, std::string>> patterns{
    {"placeObject", R"("layer":$layer,"object":{"name":"new","x":$real,"width":9,"height":7,$shape})"},
    {"moveObjects", R"("ids":$ids,"dx":$real,"dy":0.1)"},
    {"duplicateObjects", R"("ids":$ids,"dx":$real)"},
    {"duplicateObjects", R"("ids":$ids,"inPlace":true)"},
    {"removeObjects", R"("ids":$ids)"},
    {"flipObjects", R"("ids":$ids,"direction":$axis)"},
    {"rotateObjects", R"("ids":$ids,"degrees":$real)"},
    {"scaleObjects", R"("ids":$ids,"factor":[1.5,$n],"origin":[$real,3])"},
    {"setPoints", R"("id":$one,"points":[[0,0],[$real,4],[2,$real]],"closed":$bool)"},
    {"orderObjects", R"("ids":$ids,"to":$order)"},
    {"alignObjects", R"("ids":$ids,"edge":"middle")"},
    {"distributeObjects", R"("ids":"all","direction":$axis)"},
    {"moveToLayer", R"("ids":$ids,"layer":$layer)"},
    {"makePrefab", R"("id":$one,"name":$text)"},
    {"applyToPrefab", R"("id":$one)"},
    {"resetToPrefab", R"("ids":$ids)"},
    {"detachPrefab", R"("ids":$ids)"},
    {"setField", R"($subject,$field)"},
    {"setProperty", R"($subject,"name":$name,$value)"},
    {"removeProperty", R"($subject,"name":$name)"},
    {"setProperty", R"("level":true,"name":"z","type":"list","value":[])"},
    {"setMember", R"("level":true,"path":["z","0"],$value)"},
    {"removeMember", R"("level":true,"path":["z","0"])"},
    {"setMember", R"($subject,"path":[$name,"0"],$value)"},
    {"removeMember", R"($subject,"path":[$name,"0"])"},
    {"removeComponent", R"("ids":$ids,"name":"Mover")"},
    {"paintTiles", R"("layer":$layer,"cells":[[$x,$x,$gid],[$x,$x,0]])"},
    {"fill", R"("layer":$layer,"x":$x,"y":$x,"gid":$gid)"},
    {"stampTiles", R"("layer":$layer,"stamp":[[$gid,0],[1,$gid]],"path":[[$x,$x],[$x,$x]])"},
    {"fillArea", R"("layer":$layer,"area":[$area,$area],"stamp":[[$gid,$gid]],"seed":$n)"},
    {"paintTerrain", R"("layer":$layer,"tileset":$tileset,"terrain":$n,"spots":[[$x,$x,"topleft"]],"area":$area)"},
    {"moveTiles", R"("layers":[$layer],"area":$area,"from":[0,0],"to":[$n,1],"ids":$ids,"copy":$bool)"},
    {"replaceTiles", R"("layers":[$layer],"find":$gid,"with":$gid)"},
    {"addLayer", R"("type":$kind,"above":$layer)"},
    {"removeLayers", R"("layers":[$layer])"},
    {"duplicateLayers", R"("layers":[$layer,$layer])"},
    {"mergeLayerDown", R"("layer":$layer)"},
    {"moveLayers", R"("layers":[$layer,$layer],"index":$n$group)"},
    {"groupLayers", R"("layers":[$layer,$layer])"},
    {"ungroupLayer", R"("layer":$layer)"},
    {"addTileset", R"("source":"rehearsal-stock/places.tsx")"},
    {"createTileset", R"("name":$text,"image":"sheet.png","imageSize":[64,32],"tileSize":[16,16])"},
    {"addTileImages", R"("name":"things","images":[{"image":"a.png","imagewidth":8,"imageheight":9}])"},
    {"removeTileset", R"("tileset":$tileset)"},
    {"extractTileset", R"("tileset":$tileset)"},
    {"fitTileset", R"("tileset":$tileset,"imageSize":[$side,$side],"tileSize":[16,16])"},
    {"setTileShapes", R"("gid":$gid,"objects":[{"x":$real,"width":4,"height":4,$shape}])"},
    {"setTileAnimation", R"("gid":$gid,"frames":[{"tileid":$n,"duration":100}])"},
    {"setTerrainSet",
     R"("tileset":$tileset,"set":0,"wangset":{"name":$text,"type":"corner","tile":-1,)"
     R"("colors":[{"name":"a","color":"#ff0000"}],"wangtiles":[{"tileid":$n,"wangid":[0,1,0,1,0,1,0,1]}]})"},
    {"resizeLevel", R"("area":$area,"removeObjects":$bool)"},
    {"paste", R"("layers":[$layer],"area":$area,"ids":$ids,"at":[$x,$x])"},
    {"paste", R"("from":"vault.tmx","layers":["Walls"],"area":[0,0,2,2],"ids":[1,9])"},
    {"relinkFile", R"("from":$file,"to":"rehearsal-stock/places.tsx")"},
    {"reloadFile", R"("file":"rehearsal-stock/meadow.tsx")"},
    {"newBehavior", R"("ids":$ids,"name":$text)"},
    {"makeBehaviorUnique", R"("ids":$ids)"},
    {"addState", R"($behavior,"name":$text,"into":$state,"at":[$real,$n])"},
    {"removeStates", R"($behavior,"states":[$state])"},
    {"changeState", R"($behavior,"state":$state,"name":$text,"color":"#102030","initial":$bool)"},
    {"moveStates", R"($behavior,"states":[$state],"to":[[$real,$n]])"},
    {"nestStates", R"($behavior,"states":[$state,$state],"into":$state)"},
    {"pasteStates", R"($behavior,"states":[{"name":$state,"transitions":[{"to":$state,"when":$when}]}])"},
    {"setActions", R"($behavior,"state":$state,"moment":"exit","actions":[{"do":"say","text":$text}])"},
    {"addTransition", R"($behavior,"from":$state,"to":$state,"when":$when)"},
    {"changeTransition", R"($behavior,"from":$state,"index":0,"when":$when,"newIndex":$n)"},
    {"removeTransition", R"($behavior,"from":$state,"index":$n)"},
    {"setParameter", R"($behavior,"name":$name,"type":"float","default":$real)"},
    {"setVariable", R"($behavior,"name":$name,"value":$real)"},
    {"removeDeclaration", R"($behavior,"kind":"variable","name":$name)"},
};

std::string choiceFor(const std::string& word, const Level& level)
{
    static const std::map<std::string, std::vector<std::string>> fixed{
        {"ids", {"[$one]", "[$one,$one]", "[$one,$one,$one]"}},
        {"subject",
         {R"("ids":$ids)", R"("ids":[$one])", R"("layer":$layer)", R"("gids":[$gid,2])", R"("tileset":$tileset)",
          R"("level":true)"}},
        {"field",
         {R"("name":"visible","value":$bool)", R"("name":"name","value":$text)", R"("name":"class","value":"c")",
          R"("name":"width","value":$n)"}},
        {"name", {R"("z")", R"("a<&\"é/")"}},
        {"text", {R"("")", R"("<b>")", R"("a b")"}},
        {"value",
         {R"("type":"string","value":" ")", R"("type":"string","value":"two\nlines")",
          R"("type":"string","value":"]]>\t'")", R"("type":"float","value":$real)", R"("type":"int","value":-7)",
          R"("type":"bool","value":true)", R"("type":"color","value":"#80102030")", R"("type":"object","value":$one)",
          R"("type":"list","value":[])",
          R"("type":"list","value":[{"type":"int","value":1},{"type":"object","value":$n}])"}},
        {"shape",
         {R"("ellipse":true)", R"("y":2)", R"("polyline":[{"x":0,"y":0},{"x":5,"y":1}])", R"("text":{"text":"hi"})"}},
        {"behavior", {R"("behavior":"rehearsal-stock/guard.behavior.json")"}},
        {"state", {R"("")", R"("Patrol")", R"("Chase")", R"("Search")", R"("a b")"}},
        {"when", {R"({"if":"done"})", R"({"if":"not","of":$when,"for":$n})", R"({"if":"game.x","of":[1,{"a":null}]})"}},
        {"bool", {"true", "false"}},
        {"axis", {R"("horizontal")", R"("vertical")"}},
        {"order", {R"("higher")", R"("lower")", R"("top")", R"("bottom")"}},
        {"kind", {R"("tilelayer")", R"("objectgroup")", R"("imagelayer")", R"("group")"}},
        {"group", {"", R"(,"group":$layer)"}},
        {"area", {"[$x,$x,3,2]", "[0,0,$n,5]", "[-1,-1,6,4]"}},
        {"gid", {"0", "1", "2", "3", "2147483649"}},
        {"side", {"128", "160", "256"}},
        {"n", {"0", "1", "2", "3"}},
    };
    std::vector<std::string> choices = fixed.contains(word) ? fixed.at(word) : std::vector<std::string>();
    if (word == "real")
        return formatNumber(below(640) / 4.0 - 80.1);
    if (word == "x")
        return std::to_string(level.map().isInfinite() ? below(50) - 25 : below(3));
    if (word == "one" && !level.objects().empty())
        return std::to_string(number(level.objects()[below(level.objects().size())].id));
    if (word == "layer")
        forEachLayer(level.map().layers,
                     [&](const Layer& layer) { choices.push_back(std::to_string(number(layer.id))); });
    if (word == "file")
        forEachFile(level.map(), [&](const FileRef& file, FileRole) { choices.push_back('"' + file.target() + '"'); });
    for (const TilesetEntry& entry : word == "tileset" ? level.map().tilesets : std::vector<TilesetEntry>())
        choices.push_back(std::to_string(entry.firstGid));
    return oneOf(choices);
}

/// Any line, which may well be one that refuses.
std::string anyLine(const Level& level)
{
    const auto& [keyword, pattern] = patterns[below(patterns.size())];
    std::string line = R"({"command":")" + keyword + "\"," + pattern + '}';
    for (std::size_t at = line.find('$'); at != std::string::npos; at = line.find('$')) {
        const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + 1);
        line.replace(at, end - at, choiceFor(line.substr(at + 1, end - at - 1), level));
    }
    return line;
}

/// Everything that a save would write.
std::map<std::string, std::string> filesOf(const Level& level, const LevelStore& store)
{
    std::map<std::string, std::string> files;
    for (const Result<SavePlan> plan = store.planSave(level, store.path()); const OutputFile& file : plan.value().files)
        files[file.path] = file.bytes;
    return files;
}

void checkReadsBack(const Level& level, const std::string& path, const std::string& bytes)
{
    RC_LOG(bytes);
    if (extensionOf(path) == behaviorExtension) {
        RC_ASSERT(readBehavior(bytes, path).has_value());
        return;
    }
    const Result<TiledFile> reread = TiledFile::read(bytes, path, level.assets().types);
    RC_ASSERT(reread.has_value());
    if (const auto* map = std::get_if<Map>(&reread->content())) {
        Map expected = level.map();
        storeLinkedIds(expected);
        RC_ASSERT(comparable(*map) == comparable(expected));
    } else if (const auto* tileset = std::get_if<Tileset>(&reread->content());
               tileset && level.assets().tilesets.contains(path)) {
        // JSON states values that XML leaves out, so both are compared as XML.
        RC_ASSERT(TiledFile::create(*tileset, "a.tsx", {})->bytes
                  == TiledFile::create(*level.assets().tilesets.at(path), "a.tsx", {})->bytes);
    }
}

/// With the files of its tilesets in their places.
Map wholeOf(const Level& level)
{
    Map map = level.map();
    for (TilesetEntry& entry : map.tilesets)
        entry.embedded = level.tilesetOf(entry) ? Cow(*level.tilesetOf(entry)) : entry.embedded;
    return comparable(map);
}

void checkMacroRepeats(const Deed& deed, const Level& before, LevelStore store, const Level& after)
{
    const RecordedStep step{deed.commands, {}, namedTilesets(before)};
    const std::string macro = writeMacro(std::span(&step, 1), before, store);
    RC_LOG(macro);
    Editor editor(before, store);
    const Result<int> ran = runScript(macro, "macro", editor);
    RC_LOG(ran ? "" : ran.error().text());
    RC_ASSERT(ran.has_value());
    // A macro scales about the middle, and what it pastes is from no level.
    const Command& command = deed.commands.at(0).command;
    if (std::holds_alternative<ScaleObjects>(command) || std::holds_alternative<Paste>(command))
        return;
    RC_ASSERT(wholeOf(editor.level()) == wholeOf(after));
    RC_ASSERT(editor.level().assets().behaviors == after.assets().behaviors);
}

/// Goes on in what a journal of the history gives back.
void checkJournal(const Opened& map, const History& history, const std::string& original)
{
    const Past past{{history.steps().begin(), history.steps().end()}, history.done()};
    const std::string bytes = journal::whole(map.level(), map.store, past);
    journal::Recovered recovered = journal::recover(journal::scan(bytes, map.files).value(), map.files).value();
    RC_ASSERT(recovered.level.map() == map.level().map());
    RC_ASSERT(filesOf(recovered.level, *recovered.store) == filesOf(map.level(), map.store));
    Editor editor(recovered.level, *recovered.store);
    for (std::size_t index = 0; index < history.steps().size(); ++index)
        RC_ASSERT(recovered.past.steps.at(index)->label == history.steps()[index].label);
    for (Cow<Step>& step : std::span(recovered.past.steps).subspan(history.done()))
        editor.toggle(step.edit());
    for (std::size_t index = recovered.past.steps.size(); index > 0; --index)
        editor.toggle(recovered.past.steps[index - 1].edit());
    RC_ASSERT(filesOf(editor.level(), *recovered.store)
              == (std::map<std::string, std::string>{{map.store.path(), original}}));
}

} // namespace

class UndoPropertyTest : public QObject {
    Q_OBJECT

    /// The commands that have changed something.
    std::set<std::string> m_seen;

    void runAny(Opened& map, const History& history)
    {
        const Level before = map.level();
        const LevelStore storeBefore = map.store;
        Deed deed;
        map.editor.onDeed = [&](Deed made) { deed = std::move(made); };
        const std::size_t done = history.done();
        const std::string text = anyLine(before);
        RC_LOG(text + '\n');
        ScriptState state;
        const Result<ScriptLine> line = readScriptLine(text, map.editor, state);
        if (!line || !line->command || !map.editor.run(*line->command))
            RC_ASSERT(map.level().map() == before.map());
        else if (history.done() > done)
            m_seen.insert(line->keyword);
        map.editor.onDeed = nullptr;
        if (history.done() > done)
            checkMacroRepeats(deed, before, storeBefore, map.level());
    }

    bool holdsFor(const std::string& path, int runs)
    {
        const auto property = [&] {
            Opened map(path);
            History history(map.editor);
            const Level original = map.level();
            for (int count = below(40); count > 0; --count) {
                if (below(8) == 0)
                    below(2) == 0 ? history.undo() : history.redo();
                else
                    runAny(map, history);
            }
            const std::map<std::string, std::string> edited = filesOf(map.level(), map.store);
            for (const auto& [file, bytes] : edited)
                checkReadsBack(map.level(), file, bytes);

            checkJournal(map, history, readFile(path));

            const std::size_t steps = history.done();
            while (history.undo()) {
            }
            RC_ASSERT(map.level().map() == original.map());
            RC_ASSERT(std::ranges::equal(map.level().objects(), original.objects()));
            RC_ASSERT(filesOf(map.level(), map.store)
                      == (std::map<std::string, std::string>{{map.store.path(), readFile(path)}}));
            while (history.done() < steps)
                history.redo();
            RC_ASSERT(filesOf(map.level(), map.store) == edited);
        };
        rc::detail::TestParams parameters;
        parameters.seed = hashOf(fileNameOf(path));
        parameters.maxSuccess = runs;
        parameters.disableShrinking = !qEnvironmentVariableIsSet("SHRINK");
        const rc::detail::TestResult result =
            rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
        if (!result.is<rc::detail::SuccessResult>())
            rc::detail::printResultMessage(result, std::cout);
        return result.is<rc::detail::SuccessResult>();
    }

private Q_SLOTS:
    void everyCommandReadsBackAndUndoesExactly()
    {
        const Sandbox box;
        box.copyTree(samples);
        QVERIFY(holdsFor(box.write("odd.tmx", oddXml), 400));
        QVERIFY(holdsFor(box.write("odd.tmj", oddJson), 400));
        QVERIFY(holdsFor(box.write("one-line.tmj", replaced(oddJson, "\n", "")), 100));
        QVERIFY(holdsFor(box.path("meadow.tmx"), 400));
        [this]<typename... Kinds>(const std::variant<Kinds...>& /*command*/) {
            for (const std::string_view keyword : {Kinds::keyword...})
                QVERIFY2(m_seen.contains(std::string(keyword)), std::string(keyword).c_str());
        }(Command());
    }

    void theSameHoldsOnPublicMaps()
    {
        REQUIRE_PRESENT(!listPublicMaps().empty(), "the public maps");
        for (const PublicMap& map : listPublicMaps())
            QVERIFY2(holdsFor(publicMaps + '/' + map.path, 6), map.path.c_str());
    }
};

namespace {
const int undoPropertyTest = registered<UndoPropertyTest>();
}

} // namespace rehearsal::test

#include "UndoPropertyTest.moc"
