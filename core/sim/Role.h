#pragma once

#include "core/sim/components/Component.h"

#include <map>

namespace rehearsal {

struct Machine;

/// Whom or where an action or condition means.
struct Target {
    enum class Kind : std::uint8_t { Home, LastKnown, Actor, Player, Tag };

    Kind kind = Kind::Home;
    /// The actor, or the position in the stage's `tags`.
    int index = -1;

    bool isPlace() const { return kind == Kind::Home || kind == Kind::LastKnown; }
};

/// What a parameter or argument stands for once a character is in a world.
using Operand = std::variant<Value, Target>;

/// An object's components with their links followed. Objects that are alike share one.
struct Kit {
    Components components;
    /// Null without a Brain or a Route, or with a broken one.
    const Machine* machine = nullptr;
    std::vector<Weapon> weapons;
    /// In tiles.
    Polygon route;
    Route::Mode routeMode = Route::Mode::Once;
    /// By the Sprite's properties without "Sprite.", such as "left" and "state.Chase".
    std::map<std::string, TileRef, std::less<>> sprites;
    /// The role that its Spawner makes, or -1.
    int spawns = -1;

    template <typename Component>
    const Component* get() const
    {
        const auto& slot = std::get<std::optional<Component>>(components);
        return slot ? &*slot : nullptr;
    }

    bool isPlatformer() const { return get<Mover>() && get<Mover>()->mode == Mover::Mode::Platformer; }
    /// Whether it picks things up and opens doors.
    bool carries() const { return get<Player>() || get<Inventory>(); }
    /// Whether touching it does anything.
    bool isTouchable() const { return get<Hazard>() || get<Pickup>() || get<Door>() || get<Trigger>() || get<Goal>(); }

    bool operator==(const Kit&) const = default;
};

/// What never changes about an object that takes part in a run. Lengths are in tiles.
struct Role {
    /// In the stage's level, or for a prototype in the stage itself.
    const Object* object = nullptr;
    LayerId layer{};
    /// Whether it is only the pattern for what a Spawner makes.
    bool prototype = false;
    /// Whether it has a Mover or a Brain, even a broken one, and so is in traces.
    bool isCharacter = false;
    bool broken = false;
    std::string_view className;
    /// Where the level has the centre of its body, and where it starts, which is clear of any wall.
    Vec2 placed;
    Vec2 start;
    Vec2 half;
    Vec2 facing{1, 0};
    const Kit* kit = nullptr;
    /// Which of the terrain's lattices it walks on.
    int sizeClass = 0;
    /// The actor that marks home, or -1.
    int home = -1;
    /// One for each input of its machine.
    std::vector<Operand> parameters;

    /// How far it keeps others away, or 0 if it passes through them.
    double radiusInCrowd() const { return kit->get<Mover>() && !kit->isPlatformer() ? std::min(half.x, half.y) : 0; }
};

} // namespace rehearsal
