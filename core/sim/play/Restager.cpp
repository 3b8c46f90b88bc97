#include "core/sim/play/Restager.h"

namespace rehearsal {

Restager::Restager(const Files& files, std::function<void()> onReady)
    : m_files(files)
    , m_onReady(std::move(onReady))
    , m_thread([this](const std::stop_token& stop) { work(stop); })
{}

Restager::Run Restager::run(const Request& request, const Files& files, const std::function<bool()>& wanted)
{
    // The level's own store belongs to the thread that edits it.
    LevelStore store(files);
    return Stage::of(request.level, store).map([&](std::shared_ptr<const Stage> stage) {
        auto timeline = std::make_unique<Timeline>(std::move(stage), request.recording);
        while (timeline->world().tick() < request.tick && wanted())
            timeline->step();
        return timeline;
    });
}

void Restager::request(Request request)
{
    const std::scoped_lock lock(m_mutex);
    ++m_generation;
    m_request = std::move(request);
    m_answer.reset();
    m_asked.notify_one();
}

void Restager::cancel()
{
    const std::scoped_lock lock(m_mutex);
    ++m_generation;
    m_request.reset();
    m_answer.reset();
}

std::optional<Restager::Run> Restager::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_answer, std::nullopt);
}

void Restager::work(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_asked.wait(lock, stop, [this] { return m_request.has_value(); })) {
        const Request request = std::exchange(m_request, std::nullopt).value_or(Request());
        const auto wanted = [&, generation = m_generation.load()] {
            return generation == m_generation && !stop.stop_requested();
        };
        lock.unlock();
        Run answer = run(request, m_files, wanted);
        lock.lock();
        if (wanted()) {
            m_answer = std::move(answer);
            m_onReady();
        }
    }
}

} // namespace rehearsal
