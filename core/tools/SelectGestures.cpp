#include "core/tools/Workbench.h"

namespace rehearsal {
namespace {

// In the view's pixels.
constexpr double pickReach = 4;
constexpr double dragThreshold = 4;

bool startsDrag(const Pointer& start, const Pointer& now)
{
    return length(now.position - start.position) >= dragThreshold * now.pixel;
}

ObjectIds toggled(ObjectIds ids, ObjectId id)
{
    if (std::erase(ids, id) == 0)
        ids.push_back(id);
    return ids;
}

/// What a press that never became a drag does.
void click(Workbench& bench, std::optional<ObjectId> hit, const Pointer& pointer)
{
    if (!pointer.shift && !pointer.control)
        bench.select(hit ? ObjectIds{*hit} : ObjectIds());
    else if (hit)
        bench.select(toggled(bench.selection(), *hit));
}

class BandGesture final : public Gesture {
public:
    BandGesture(Workbench& bench, const Pointer& start, std::optional<ObjectId> hit)
        : m_bench(bench)
        , m_start(start)
        , m_hit(hit)
    {}

    void update(const Pointer& pointer) override
    {
        if (m_band.valid() || startsDrag(m_start, pointer))
            m_band = Rect::between(m_start.position, pointer.position);
    }

    void finish() override
    {
        if (!m_band.valid()) {
            click(m_bench, m_hit, m_start);
            return;
        }
        ObjectIds ids = m_bench.objectsIn(m_band, m_start);
        if (m_start.shift || m_start.control)
            ids.insert(ids.end(), m_bench.selection().begin(), m_bench.selection().end());
        m_bench.select(std::move(ids));
    }

    Rect band() const override { return m_band; }

private:
    Workbench& m_bench;
    Pointer m_start;
    std::optional<ObjectId> m_hit;
    Rect m_band;
};

class MoveGesture final : public Gesture {
public:
    MoveGesture(Workbench& bench, const Pointer& start, ObjectId grabbed)
        : m_bench(bench)
        , m_start(start)
        , m_grabbed(grabbed)
        , m_origin(bench.level().findObject(grabbed)->position())
        , m_transaction(bench.editor())
    {}

    void update(const Pointer& pointer) override
    {
        if (!m_offset && !startsDrag(m_start, pointer))
            return;
        if (!m_offset && !std::ranges::binary_search(m_bench.selection(), m_grabbed))
            click(m_bench, m_grabbed, m_start);

        const Grid grid = m_bench.level().grid();
        const Vec2 dragged = grid.toLevel(pointer.position) - grid.toLevel(m_start.position);
        const Vec2 offset = pointer.control ? grid.snapped(m_origin + dragged) - m_origin
                                            : Vec2{std::round(dragged.x), std::round(dragged.y)};
        if (std::exchange(m_offset, offset) != offset)
            m_transaction.runInstead(MoveObjects{m_bench.selection(), offset});
    }

    void finish() override
    {
        if (!m_offset)
            click(m_bench, m_grabbed, m_start);
        m_transaction.commit();
    }

private:
    Workbench& m_bench;
    Pointer m_start;
    ObjectId m_grabbed;
    Vec2 m_origin;
    /// Unset until the pointer has gone far enough to mean a drag.
    std::optional<Vec2> m_offset;
    Transaction m_transaction;
};

/// The topmost object under the pointer, or else beside it.
std::optional<ObjectId> objectAt(const Workbench& bench, const Pointer& pointer)
{
    const double reach = pickReach * pointer.pixel;
    const ObjectIds near = bench.objectsIn(Rect::around(pointer.position, {reach, reach}), pointer);
    if (near.empty())
        return std::nullopt;
    const ObjectIds under = bench.objectsIn(Rect::around(pointer.position, {}), pointer);
    // Points and lines cannot be hit exactly, so near enough counts for them.
    const auto hit = [&](ObjectId id) {
        const ResolvedObject object = bench.level().resolve(*bench.level().findObject(id));
        const bool thin =
            object.shape() == Shape::Polyline || (object.shape() != Shape::Polygon && object.size == Vec2());
        return thin || std::ranges::count(under, id) > 0;
    };
    const auto top = std::ranges::find_if(near.rbegin(), near.rend(), hit);
    return top == near.rend() ? near.back() : *top;
}

} // namespace

Result<std::unique_ptr<Gesture>> beginSelect(Workbench& bench, const Pointer& pointer, Button button)
{
    if (button != Button::Left)
        return nullptr;
    const std::optional<ObjectId> hit = objectAt(bench, pointer);
    if (hit && !pointer.shift)
        return std::make_unique<MoveGesture>(bench, pointer, *hit);
    return std::make_unique<BandGesture>(bench, pointer, hit);
}

} // namespace rehearsal
