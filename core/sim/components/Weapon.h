#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Weapon {
    enum class Kind : std::uint8_t { Melee, Projectile };

    Kind kind = Kind::Melee;
    double damage = 1;
    double reach = 1;
    double range = 8;
    double speed = 10;
    double cooldown = 0.4;
    double specialDamage = 1;
    double specialCooldown = 1.5;

    bool operator==(const Weapon&) const = default;

    static constexpr std::string_view name = "Weapon";
    static constexpr Phrase help = phrase(
        "Components", "Hurts the other side: players, or all who are not. On a Pickup, it arms whoever takes it.");
    /// "Weapon.NAME.field" belongs to one of several weapons.
    static constexpr std::string_view family = "Weapon.";

    static Fields<Weapon> fields()
    {
        static constexpr std::array<std::string_view, 2> kinds{"melee", "projectile"};
        return {
            field<&Weapon::kind>(
                setting("kind", phrase("Components", "Kind"),
                        phrase("Components", "Attack swings a melee weapon, and shoot fires a projectile"), kinds)),
            field<&Weapon::damage>(amount("damage", phrase("Components", "Damage"), {}, 1e9,
                                          phrase("Components", "The health that a hit takes"))),
            field<&Weapon::reach>(amount("reach", phrase("Components", "Reach"), units::tiles, 100,
                                         phrase("Components", "Melee: how far from the body it hits"))),
            field<&Weapon::range>(amount("range", phrase("Components", "Range"), units::tiles, 1000,
                                         phrase("Components", "Projectile: how far it flies"))),
            field<&Weapon::speed>(amount("speed", phrase("Components", "Speed"), units::speed, 1000,
                                         phrase("Components", "Projectile: how fast it flies"))),
            field<&Weapon::cooldown>(amount("cooldown", phrase("Components", "Cooldown"), units::seconds, 3600,
                                            phrase("Components", "The time until the next attack"))),
            field<&Weapon::specialDamage>(
                amount("specialDamage", phrase("Components", "Special damage"), {}, 1e9,
                       phrase("Components", "Of the second attack: a swing all round, or three shots in a fan"))),
            field<&Weapon::specialCooldown>(
                amount("specialCooldown", phrase("Components", "Special cooldown"), units::seconds, 3600,
                       phrase("Components", "The time until the next attack, after the second one"))),
        };
    }
};

} // namespace rehearsal
