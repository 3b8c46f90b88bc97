#include "core/base/Parallel.h"
#include "core/sim/systems/Systems.h"

namespace rehearsal {
namespace {

using Press = ActorCommand::Kind;

constexpr Vec2 shotHalf{0.1, 0.1};
constexpr double fanDegrees = 15;

/// Calls `visit` for an actor's own weapons, and then for those of what it carries.
template <typename Visit>
void forEachWeapon(const Scene& scene, int actor, const Visit& visit)
{
    std::ranges::for_each(scene.kit(actor).weapons, visit);
    for (const Holding& held : scene.state.holdings) {
        if (held.actor == actor && held.source >= 0)
            std::ranges::for_each(scene.stage.roles[held.source].kit->weapons, visit);
    }
}

/// The weapon in hand if it is of the kind, and otherwise the first that is.
const Weapon* weaponFor(const Scene& scene, int actor, std::optional<Weapon::Kind> kind)
{
    const Weapon* chosen = nullptr;
    int index = 0;
    forEachWeapon(scene, actor, [&](const Weapon& weapon) {
        const bool inHand = index++ == scene.state.vitals[actor].weapon;
        if ((!kind || weapon.kind == kind) && (!chosen || inHand))
            chosen = &weapon;
    });
    return chosen;
}

/// Calls `visit` for each present actor that the weapons of one side can hurt.
template <typename Visit>
void forEachFoe(const Scene& scene, bool ofPlayers, const Visit& visit)
{
    if (!ofPlayers) {
        std::ranges::for_each(scene.players, visit);
        return;
    }
    for (int actor = 0; actor < scene.count(); ++actor) {
        const Kit& kit = scene.kit(actor);
        if (scene.state.bodies[actor].present && !kit.get<Player>()
            && (kit.get<Health>() || scene.role(actor).isCharacter))
            visit(actor);
    }
}

/// Whether no wall lies between a point and a foe. A door is itself a wall, so it is struck on its face.
bool isExposed(const Scene& scene, int foe, Vec2 from)
{
    const Rect face = scene.box(foe).grown(shotHalf);
    const Vec2 nearest{std::clamp(from.x, face.min.x, face.max.x), std::clamp(from.y, face.min.y, face.max.y)};
    return scene.solids().clear(from, scene.kit(foe).get<Door>() ? nearest : scene.position(foe), shotHalf * 0.1);
}

void swing(Scene& scene, int actor, const Weapon& weapon, bool special)
{
    const Vec2 from = scene.position(actor);
    scene.state.vitals[actor].swungAt = scene.state.tick;
    forEachFoe(scene, scene.kit(actor).get<Player>(), [&](int foe) {
        const Vec2 way = scene.position(foe) - from;
        const bool ahead = special || dot(way, scene.state.bodies[actor].facing) >= 0.3 * length(way);
        if (ahead && scene.box(actor).grown({weapon.reach, weapon.reach}).touches(scene.box(foe))
            && isExposed(scene, foe, from))
            scene.hurt(foe, special ? weapon.specialDamage : weapon.damage, actor);
    });
}

void shoot(Scene& scene, int actor, const Weapon& weapon, bool special)
{
    const int life = ticksIn(weapon.range / std::max(weapon.speed, 0.1));
    for (int side = special ? -1 : 0; side <= (special ? 1 : 0); ++side) {
        const Vec2 aim = rotated(scene.state.bodies[actor].facing, direction(side * fanDegrees));
        scene.state.shots.push_back({scene.position(actor), aim * (weapon.speed / ticksPerSecond),
                                     special ? weapon.specialDamage : weapon.damage, scene.state.tick + life, actor,
                                     scene.kit(actor).get<Player>() != nullptr});
    }
}

bool attack(Scene& scene, int actor, Press press)
{
    const bool special = press == Press::Special;
    const Weapon::Kind kind = press == Press::Attack ? Weapon::Kind::Melee : Weapon::Kind::Projectile;
    const Weapon* weapon = weaponFor(scene, actor, special ? std::nullopt : std::optional(kind));
    Vitals& vitals = scene.state.vitals[actor];
    if (!weapon || scene.state.tick < vitals.weaponReadyAt)
        return false;
    vitals.weaponReadyAt = scene.state.tick + ticksIn(special ? weapon->specialCooldown : weapon->cooldown);
    (weapon->kind == Weapon::Kind::Melee ? swing : shoot)(scene, actor, *weapon, special);
    return true;
}

bool swapWeapon(Scene& scene, int actor)
{
    int count = 0;
    forEachWeapon(scene, actor, [&](const Weapon& /*weapon*/) { ++count; });
    int& inHand = scene.state.vitals[actor].weapon;
    inHand = count > 0 ? (inHand + 1) % count : 0;
    return count > 0;
}

bool dash(Scene& scene, int actor)
{
    const auto* mover = scene.kit(actor).get<Mover>();
    Body& body = scene.state.bodies[actor];
    if (!mover || mover->dashDistance == 0 || scene.state.tick < body.dashedAt + ticksIn(mover->dashCooldown))
        return false;
    body.dashedAt = scene.state.tick;
    return true;
}

bool interact(Scene& scene, int actor)
{
    const auto usable = std::ranges::find_if(scene.touchables, [&](int other) { return scene.canUse(actor, other); });
    if (usable != scene.touchables.end())
        fireTrigger(scene, *usable);
    return usable != scene.touchables.end();
}

/// Returns whether something took the press. Jumps are the platformer's own business.
bool offer(Scene& scene, int actor, Press press)
{
    if (press == Press::Dash)
        return dash(scene, actor);
    if (press == Press::Interact)
        return interact(scene, actor);
    return press == Press::SwapWeapon ? swapWeapon(scene, actor) : attack(scene, actor, press);
}

} // namespace

void act(Scene& scene)
{
    const int tick = scene.state.tick;
    for (int actor = 0; actor < scene.count(); ++actor) {
        Orders& orders = scene.state.orders[actor];
        if (!orders.mayHavePress(tick) || !scene.state.bodies[actor].present)
            continue;
        turnToFace(scene, actor);
        for (const Press press :
             {Press::SwapWeapon, Press::Dash, Press::Interact, Press::Attack, Press::Shoot, Press::Special}) {
            if (orders.waits(press, tick) && offer(scene, actor, press))
                orders.consume(press);
        }
    }
}

void flyShots(Scene& scene)
{
    for (Shot& shot : scene.state.shots) {
        const Vec2 from = shot.position;
        shot.position += shot.step;
        std::optional<int> hit;
        forEachFoe(scene, shot.byPlayer, [&](int foe) {
            const auto away = [&](int actor) { return length(scene.position(actor) - from); };
            if (segmentTouches(from, shot.position, scene.box(foe).grown(shotHalf)) && (!hit || away(foe) < away(*hit)))
                hit = foe;
        });
        const bool open =
            hit ? isExposed(scene, *hit, from) : scene.solids().clear(from, shot.position, shotHalf * 0.1);
        if (hit && open)
            scene.hurt(*hit, shot.damage, shot.shooter);
        if (hit || !open)
            shot.endsAt = longAgo;
    }
    std::erase_if(scene.state.shots, [&](const Shot& shot) { return shot.endsAt <= scene.state.tick + 1; });
}

} // namespace rehearsal
