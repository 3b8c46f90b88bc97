#include "core/sim/World.h"

#include <xxhash.h>

#include <bit>

namespace rehearsal {
namespace {

/// Takes value by value, since the padding inside structs is not the same from run to run.
class Hasher {
public:
    template <typename... Values>
    void operator()(const Values&... values)
    {
        (add(values), ...);
    }

    std::uint64_t result() const { return XXH3_64bits(m_words.data(), m_words.size() * sizeof(std::uint64_t)); }

private:
    template <typename Whole>
    void add(Whole value)
    {
        m_words.push_back(static_cast<std::uint64_t>(value));
    }

    void add(double value) { add(std::bit_cast<std::uint64_t>(value + 0.0)); }
    void add(Vec2 value) { (*this)(value.x, value.y); }
    void add(std::string_view text) { add(XXH3_64bits(text.data(), text.size())); }

    std::vector<std::uint64_t> m_words;
};

} // namespace

std::uint64_t World::hash() const
{
    const WorldState& s = m_state;
    Hasher add;
    add(s.tick, s.outcome, s.wallsChangedAt, s.spawnedInAll);
    for (const Body& b : s.bodies)
        add(b.position, b.facing, b.moved, b.velocity, b.role, b.blockedTicks, b.groundedAt, b.dashedAt, b.present,
            b.jumping);
    for (const Orders& o : s.orders) {
        add(o.move, o.face, o.jumpHeight, o.jumpHeld, o.controlled);
        std::apply(add, o.pressedAt);
    }
    for (const Vitals& v : s.vitals)
        add(v.id, v.health, v.hurtAt, v.safeUntil, v.weapon, v.weaponReadyAt, v.triggeredAt, v.nextSpawnAt,
            v.spawnCount, v.offspring, v.spawner);
    for (const Mind& m : s.minds)
        add(m.random.state(), m.home, m.lastKnown, m.anchor, m.state, m.routePoint, m.routeStep, m.waitUntil, m.fresh,
            m.done, m.sightOn, m.seesPlayer);
    for (const Walk& w : s.walks) {
        add(w.goal, w.aim, w.plannedAt, w.complete, w.arrives);
        for (const std::uint32_t corner : std::span(w.corners).first(w.count).subspan(std::min(w.next, w.count)))
            add(corner);
    }
    for (const double value : s.registers)
        add(value);
    for (const Shot& shot : s.shots)
        add(shot.position, shot.step, shot.damage, shot.endsAt, shot.byPlayer);
    for (const Signal& signal : s.sent)
        add(signal.name, signal.origin, signal.subject, signal.radius, signal.sender);
    for (const Holding& held : s.holdings)
        add(held.actor, held.item, held.source);
    return add.result();
}

} // namespace rehearsal
