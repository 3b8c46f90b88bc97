#include "app/document/Replay.h"

namespace rehearsal {
namespace {

/// Faster than this, a frame shows several steps.
constexpr int mostFramesPerSecond = 32;

} // namespace

Replay::Replay(Document& document) : QObject(&document), m_document(document)
{
    connect(&m_frames, &QTimer::timeout, this, &Replay::advance);
    connect(&document, &Document::stepped, this, &Replay::changed);
    setStepsPerSecond(m_stepsPerSecond);
}

Replay& Replay::of(Document& document)
{
    return document.part<Replay>();
}

void Replay::begin()
{
    Workbench& bench = m_document.bench();
    bench.finishGesture();
    if (!isOn())
        m_before = {position(), bench.focus(), bench.brush(), bench.tool()};
    m_document.setLocked(true);
    setPlaying(true);
}

bool Replay::end()
{
    if (!m_before)
        return true;
    const Before before = *m_before;
    m_frames.stop();
    if (!goTo(before.steps))
        return false;
    m_document.bench().chooseTool(before.tool);
    m_document.bench().refocus(before.focus);
    m_document.bench().changeBrush([&](Brush& brush) { brush = before.brush; });
    m_before.reset();
    m_document.setLocked(false);
    Q_EMIT changed();
    return true;
}

bool Replay::goTo(int position)
{
    const bool arrived = m_document.goTo(std::min(position, length()));
    if (!arrived)
        setPlaying(false);
    return arrived;
}

void Replay::seek(int position)
{
    setPlaying(false);
    if (isOn())
        goTo(position);
}

void Replay::setPlaying(bool playing)
{
    if (playing && isOn() && position() >= length() && !goTo(0))
        return;
    if (playing && isOn())
        m_frames.start();
    else
        m_frames.stop();
    Q_EMIT changed();
}

void Replay::setStepsPerSecond(int steps)
{
    m_stepsPerSecond = steps;
    m_frames.setInterval(1000 / std::min(steps, mostFramesPerSecond));
    Q_EMIT changed();
}

void Replay::advance()
{
    goTo(position() + std::max(1, m_stepsPerSecond / mostFramesPerSecond));
    if (position() >= length())
        setPlaying(false);
}

} // namespace rehearsal
