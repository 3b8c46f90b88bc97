#include "app/document/Playtests.h"

#include "app/document/Playback.h"
#include "app/document/Staging.h"
#include "app/render/HeatPicture.h"
#include "app/support/QueuedCall.h"

#include <QMetaObject>

#include <numeric>
#include <stop_token>

namespace rehearsal {

Playtests::Playtests(Document& document)
    : QObject(&document)
    , m_document(document)
    , m_job(queuedCall(this, &Playtests::takeAnswer))
{
    connect(&document, &Document::diskChanged, this, &Playtests::list);
    connect(&document, &Document::stepped, this, [this] {
        m_editedSinceStart = true;
        if (!std::exchange(m_outdated, true))
            Q_EMIT progressed();
    });
    list();
}

Playtests& Playtests::of(Document& document)
{
    return document.part<Playtests>();
}

void Playtests::list()
{
    std::vector<Entry> old = std::exchange(m_entries, {});
    for (const std::string& path :
         m_document.isUnplaced() ? std::vector<std::string>() : playtestsNear(m_document.folder())) {
        Entry entry{path, m_document.store().files().read(path).and_then(
                              [&](std::string bytes) { return readPlaytest(std::move(bytes), path); })};
        // One that cannot be read may be this level's.
        if (entry.playtest && realPath(entry.playtest->level.target()) != m_document.store().path())
            continue;
        if (const auto known = std::ranges::find(old, path, &Entry::path);
            known != old.end() && known->playtest.map(writePlaytest) == entry.playtest.map(writePlaytest))
            entry.result = std::move(known->result);
        m_entries.push_back(std::move(entry));
    }
    Q_EMIT changed();
}

Result<> Playtests::write(const Playtest& playtest)
{
    // A file holds either, and what was played must not be lost.
    if (playtest.solverPlays && !playtest.recording.inputs.empty()) {
        Playtest copy = playtest;
        copy.recording = {};
        return add(std::move(copy)).map([](const std::string& /*path*/) {});
    }
    return writeFiles(std::array{OutputFile{playtest.path, writePlaytest(playtest)}}).map([this] { list(); });
}

Result<std::string> Playtests::add(Playtest playtest)
{
    const std::string stem = m_document.folder() + '/' + stemOf(m_document.store().path()) + '-';
    for (int count = 1; playtest.path.empty() || m_document.store().files().exists(playtest.path); ++count)
        playtest.path = (stem + std::to_string(count)).append(Playtest::extension);
    playtest.level = FileRef::to(m_document.store().path(), m_document.folder());
    return write(playtest).map([&] { return playtest.path; });
}

Result<std::string> Playtests::addCurrentRun(Waiter& waiter)
{
    const Playback& playback = Playback::of(m_document);
    const Recording run = playback.pilot() ? playback.pilot()->recording() : Recording();
    // A long run would go on for minutes after Cancel, and keep the program from ending.
    std::stop_source waitIsOver;
    const auto describe = [run, watched = playback.watched(), over = waitIsOver.get_token()](const auto& stage) {
        return playtestOf(stage, run, watched, [&] { return !over.stop_requested(); });
    };
    Result<Playtest> playtest = withStage(waiter, m_document, describe, Cast::Whole);
    waitIsOver.request_stop();
    return std::move(playtest).and_then(std::bind_front(&Playtests::add, this));
}

Result<std::string> Playtests::addForSolver()
{
    Playtest playtest{.seeds = std::vector<std::uint64_t>(5),
                      .seconds = 300,
                      .solverPlays = true,
                      .expectations = {{Expectation::Kind::Wins}}};
    std::iota(playtest.seeds.begin(), playtest.seeds.end(), 1);
    return add(std::move(playtest));
}

void Playtests::run()
{
    list();
    std::vector<Playtest> all;
    m_progress = {};
    for (const Entry& entry : m_entries) {
        if (entry.playtest)
            m_progress.second += static_cast<int>(all.emplace_back(*entry.playtest).seeds.size());
    }
    m_editedSinceStart = false;
    const auto countOne = [this] {
        QMetaObject::invokeMethod(
            this,
            [this] {
                m_progress.first = std::min(m_progress.first + 1, m_progress.second);
                Q_EMIT progressed();
            },
            Qt::QueuedConnection);
    };
    m_job.start([countOne, all = std::move(all), level = m_document.level(),
                 store = m_document.store()](const StillWanted& wanted) {
        const auto stage = Stage::whole(level, store);
        Results results;
        for (const Playtest& playtest : all)
            results.emplace(playtest.path, stage.map([&](const auto& made) {
                return runPlaytest(playtest, made, {true, wanted, countOne});
            }));
        return results;
    });
    Q_EMIT progressed();
}

void Playtests::stop()
{
    m_job.cancel();
    m_progress = {};
    Q_EMIT progressed();
}

void Playtests::takeAnswer()
{
    std::optional<Results> results = m_job.take();
    if (!results)
        return;
    m_progress = {};
    m_outdated = m_editedSinceStart;
    for (Entry& entry : m_entries) {
        auto own = results->extract(entry.path);
        entry.result = own ? std::optional(std::move(own.mapped())) : std::nullopt;
    }
    Q_EMIT changed();
    Q_EMIT progressed();
}

const PlaytestResult* Playtests::resultOf(const std::string& path) const
{
    for (const Entry& entry : m_entries) {
        if (entry.path == path && entry.result && *entry.result)
            return &**entry.result;
    }
    return nullptr;
}

void Playtests::show(const std::string& path, int trial, int miss) const
{
    const Playtest& playtest = *std::ranges::find(m_entries, path, &Entry::path)->playtest;
    const Trial& run = resultOf(path)->trials.at(trial);
    Playback& playback = Playback::of(m_document);
    playback.setPlaying(false);
    playback.load({run.seed, run.ticks, playtest.solverPlays ? run.played : playtest.recording.inputs},
                  run.misses.at(miss).tick);
    m_document.bench().goTo(run.misses.at(miss).object);
}

void Playtests::showHeat(std::optional<Heat> kind, const std::string& path)
{
    if (const PlaytestResult* result = resultOf(path); result && kind)
        m_document.setOverlay(std::bind_front(
            &HeatPicture::paint, HeatPicture(*result->stage, result->tally.heat[static_cast<int>(*kind)])));
    else if (m_document.overlay())
        m_document.setOverlay({});
}

} // namespace rehearsal
