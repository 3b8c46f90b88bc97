#include "core/sim/systems/Systems.h"

namespace rehearsal {
namespace {

constexpr double tickTime = 1.0 / ticksPerSecond;
/// The steepest slope that can be walked, as rise over run.
constexpr double steepest = 1.5;
/// What is left of a jump's speed when its key is let go.
constexpr double cutJump = 0.45;

class Platformer {
public:
    Platformer(Scene& scene, int actor, const Mover& mover)
        : m_scene(scene)
        , m_actor(actor)
        , m_mover(mover)
        , m_body(scene.state.bodies[actor])
        , m_orders(scene.state.orders[actor])
        , m_tick(scene.state.tick)
    {}

    void run()
    {
        const double change = m_mover.acceleration * tickTime;
        m_body.velocity.x += std::clamp(m_orders.move.x * m_mover.speed - m_body.velocity.x, -change, change);
        const bool standing = m_body.velocity.y >= 0 && m_scene.standsAt(m_body.position, m_scene.role(m_actor).half);
        m_body.groundedAt = standing ? m_tick : m_body.groundedAt;
        const bool jumped = jump();
        const std::optional<Vec2> dash = dashStep(m_scene, m_actor, m_mover);
        walk(dash ? dash->x : m_body.velocity.x * tickTime, standing && !jumped);
        if (!dash)
            fall();
    }

private:
    Rect box() const { return m_scene.box(m_actor); }

    /// Goes as far along an axis as walls, and on the way down ledges, allow. Returns how far that is.
    double travel(double Vec2::* axis, double distance)
    {
        double free = m_scene.solids().freeTravel(box(), axis, distance);
        if (axis == &Vec2::y && free > 0)
            free = m_scene.stage.ledges.freeFall(box(), free);
        m_body.position.*axis += free;
        return free;
    }

    bool jump()
    {
        const bool jumps = m_orders.waits(ActorCommand::Kind::Jump, m_tick)
                           && m_tick - m_body.groundedAt <= ticksIn(m_mover.coyoteTime);
        if (jumps) {
            const double height =
                m_orders.jumpHeight > 0 ? std::min(m_orders.jumpHeight, m_mover.jumpHeight) : m_mover.jumpHeight;
            m_orders.consume(ActorCommand::Kind::Jump);
            m_body.velocity.y = -std::sqrt(2 * m_mover.gravity * height);
            m_body.groundedAt = longAgo;
            m_body.jumping = true;
        } else if (m_body.jumping && (!m_orders.jumpHeld || m_body.velocity.y >= 0)) {
            m_body.velocity.y *= m_body.velocity.y < 0 ? cutJump : 1;
            m_body.jumping = false;
        }
        return jumps;
    }

    /// A slope is a flight of low steps, which a body on the ground climbs and keeps to on its way down.
    void walk(double distance, bool onGround)
    {
        if (distance == 0)
            return;
        const double step = Solids::stripHeight + std::min(std::abs(distance) * steepest, 0.4) + 1e-6;
        const double lifted = onGround ? -travel(&Vec2::y, -step) : 0;
        if (travel(&Vec2::x, distance) != distance)
            m_body.velocity.x = 0;
        if (onGround && travel(&Vec2::y, lifted + step) == lifted + step)
            m_body.position.y -= step;
    }

    void fall()
    {
        const double before = m_body.velocity.y;
        m_body.velocity.y += m_mover.gravity * tickTime;
        // The mean speed makes the arc exact, so a jump is as high as it says.
        const double distance = (before + m_body.velocity.y) / 2 * tickTime;
        if (travel(&Vec2::y, distance) != distance)
            m_body.velocity.y = 0;
    }

    Scene& m_scene;
    int m_actor;
    const Mover& m_mover;
    Body& m_body;
    Orders& m_orders;
    int m_tick;
};

} // namespace

void movePlatformer(Scene& scene, int actor, const Mover& mover)
{
    Platformer(scene, actor, mover).run();
}

} // namespace rehearsal
