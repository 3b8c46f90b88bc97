#include "tests/fuzz/Readers.h"

#include "app/actions/KeymapFile.h"
#include "core/analysis/Checks.h"
#include "core/analysis/playtest/Playtest.h"
#include "core/edit/History.h"
#include "core/edit/journal/Recovery.h"
#include "core/edit/script/Script.h"
#include "core/formats/BehaviorFile.h"
#include "core/sim/play/Timeline.h"

#include <cstring>

namespace rehearsal::test {
namespace {

const std::string folder = REHEARSAL_SOURCE "/resources/samples/";

/// The samples and one more file, whatever paths the input names.
class SampleFiles final : public Files {
public:
    Result<std::string> read(const std::string& path) const override
    {
        if (path == folder + "own.json")
            return own;
        return exists(path) ? Files::read(path) : failure(Message::literal("missing"), path);
    }
    bool exists(const std::string& path) const override { return path.starts_with(folder) && Files::exists(path); }

    std::string own;
};

void require(bool condition)
{
    if (!condition)
        std::abort();
}

std::string smallLevel()
{
    return R"(<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="16" columns="4"><image source="t.png" width="64" height="64"/></tileset>
<layer id="1" name="Walls" width="6" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,2,2</data></layer>
<objectgroup id="2" name="Objects"><object id="1" x="2" y="2" width="12" height="12"><properties>
<property name="Brain.behavior" type="file" value="own.json"/><property name="Mover" type="bool" value="true"/>
<property name="Sight" type="bool" value="true"/><property name="Weapon" type="bool" value="true"/></properties></object>
<object id="2" template="rehearsal-stock/player.tx" x="64" y="16"/><object id="3" x="8" y="8"><polyline points="0,0 40,0"/></object>
</objectgroup></map>)";
}

void play(const Level& level, const Files& files, Recording recording = {})
{
    recording.ticks = 0;
    rerun(level, files, std::move(recording), 30);
}

void tryLevel(std::string bytes)
{
    const SampleFiles files;
    LevelStore store(files);
    const Result<Level> level = store.open(folder + "level.tmx", bytes);
    // A huge empty level is allowed, and only slow.
    if (!level || level->cellBounds().area() > 10'000 || level->map().isInfinite())
        return;
    const Result<SavePlan> plan = store.planSave(*level, store.path());
    require(!plan || plan->files.back().bytes == bytes);
    store.planSave(*level, folder + "level.tmj");
    checkLevel(*level, store);
    play(*level, files);
}

void tryBehavior(std::string bytes)
{
    SampleFiles files;
    files.own = bytes;
    if (const Result<Behavior> behavior = readBehavior(std::move(bytes), "b.json")) {
        writeBehavior(*behavior);
        play(LevelStore(files).open(folder + "level.tmx", smallLevel()).value(), files);
    }
}

void tryScript(std::string bytes)
{
    SampleFiles files;
    files.own = emptyBehaviorText();
    LevelStore store(files);
    Editor editor(store.open(folder + "level.tmx", smallLevel()).value(), store);
    const Map before = editor.level().map();
    {
        Transaction transaction(editor);
        runScript(std::move(bytes), "s.jsonl", transaction, {});
        if (editor.level().cellBounds().area() < 10'000)
            store.planSave(editor.level(), store.path());
    }
    require(editor.level().map() == before);
}

void tryRecording(std::string bytes)
{
    SampleFiles files;
    files.own = emptyBehaviorText();
    if (const Result<Recording> recording = readRecording(std::move(bytes), "r.json")) {
        require(readRecording(writeRecording(*recording), "r.json").has_value());
        play(LevelStore(files).open(folder + "level.tmx", smallLevel()).value(), files, *recording);
    }
}

void tryPlaytest(std::string bytes)
{
    if (const Result<Playtest> playtest = readPlaytest(std::move(bytes), folder + "p.json"))
        writePlaytest(*playtest);
}

/// The checksums are mended first, or hardly any input would get past them.
void tryJournal(std::string bytes)
{
    constexpr std::size_t headSize = 16;
    std::uint32_t size = 0;
    for (std::size_t at = bytes.find('\n') + 1; at + headSize <= bytes.size(); at += headSize + size) {
        std::memcpy(&size, &bytes[at + 8], sizeof size);
        const std::uint64_t checksum = hashOf(std::string_view(bytes).substr(at + 8, headSize - 8 + size));
        std::memcpy(&bytes[at], &checksum, sizeof checksum);
    }
    const SampleFiles files;
    if (const std::optional<journal::Contents> contents = journal::scan(bytes, files))
        journal::recover(*contents, files);
}

void tryKeymap(std::string bytes)
{
    const auto anyKeys = [](const QString& /*id*/, const KeyBindings& /*keys*/, const KeyChoices& /*earlier*/) {
        return Result<>();
    };
    if (const Result<KeyChoices> choices = readKeymap(std::move(bytes), "k.json", anyKeys))
        require(readKeymap(writeKeymap(*choices), "k.json", anyKeys).has_value());
}

} // namespace

const std::map<std::string, void (*)(std::string)>& fuzzedReaders()
{
    static const std::map<std::string, void (*)(std::string)> readers{
        {"level", tryLevel},       {"behavior", tryBehavior}, {"script", tryScript}, {"recording", tryRecording},
        {"playtest", tryPlaytest}, {"journal", tryJournal},   {"keymap", tryKeymap}};
    return readers;
}

} // namespace rehearsal::test
