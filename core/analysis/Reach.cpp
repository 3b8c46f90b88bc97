#include "core/analysis/Reach.h"

#include "core/behavior/Structure.h"

namespace rehearsal {
namespace {

/// Each costs another search of the level.
constexpr std::size_t mostDoorsExplained = 8;

bool isPlayer(const Role& role)
{
    return role.kit->get<Player>() && role.kit->get<Mover>();
}

/// Where players are spawned, or following them all would take too much memory, no place is ruled out.
bool mayBeAnywhere(const Stage& stage)
{
    constexpr std::int64_t mostSquares = 1 << 24;
    const std::int64_t players = std::ranges::count_if(stage.roles, isPlayer);
    return players > 4 || players * stage.walls.area().area() > mostSquares
           || std::ranges::any_of(stage.roles, [](const Role& role) { return isPlayer(role) && role.prototype; });
}

bool usesWord(const Machine& machine, std::string_view word)
{
    return std::ranges::count(callsIn(machine.source.root), word, &Call::name) > 0;
}

std::vector<int> rolesThat(const Stage& stage, const std::function<bool(const Role&)>& test)
{
    std::vector<int> found;
    for (int role = 0; role < std::ssize(stage.roles); ++role) {
        if (test(stage.roles[role]))
            found.push_back(role);
    }
    return found;
}

} // namespace

Names signalsSentBy(const Machine& machine)
{
    Names names;
    for (const Call* call : callsIn(machine.source.root)) {
        if (const Argument* name = call->name == "signal" ? call->find("name") : nullptr)
            names.insert(name->parameter.empty() ? formatValue(name->value) : std::string());
    }
    return names;
}

Names itemsOf(const Role& role)
{
    Names items;
    if (const auto* pickup = role.kit->get<Pickup>())
        items.insert(pickup->item);
    if (const auto* inventory = role.kit->get<Inventory>()) {
        for (const std::string_view item : split(inventory->items, ','))
            items.emplace(trimmed(item));
    }
    return items;
}

Reach::Reach(const Stage& stage, Obstacles obstacles, int openDoor)
    : m_stage(stage)
    , m_touched(stage.roles.size())
    , m_openDoor(openDoor)
{
    std::vector<Territory> territories;
    for (const Role& role : mayBeAnywhere(stage) ? std::span<const Role>() : stage.roles) {
        if (isPlayer(role))
            territories.emplace_back(stage, role, obstacles);
    }
    grantWhatOthersCanDo();
    for (std::ptrdiff_t closedBefore = -1;;) {
        Solids solids = stage.walls;
        std::ptrdiff_t closed = 0;
        for (int index = 0; index < std::ssize(stage.roles); ++index) {
            if (const Role& role = stage.roles[index]; role.kit->get<Door>() && !opens(index)) {
                solids.add(Rect::around(role.start, role.half));
                ++closed;
            }
        }
        if (std::exchange(closedBefore, closed) == closed)
            break;
        for (Territory& territory : territories)
            territory.spread(solids);
        touchWhatIsNear(territories);
    }
}

void Reach::grantWhatOthersCanDo()
{
    bool othersInteract = false;
    for (const Machine& machine : m_stage.machines) {
        m_signals.merge(signalsSentBy(machine));
        othersInteract = othersInteract || usesWord(machine, "interact");
    }
    const bool anywhere = mayBeAnywhere(m_stage);
    for (int index = 0; const Role& role : m_stage.roles) {
        const Kit& kit = *role.kit;
        const auto* trigger = kit.get<Trigger>();
        m_othersCarry = m_othersCarry || (kit.carries() && !isPlayer(role));
        m_touched[index++] = anywhere || role.prototype || kit.get<Mover>()
                             || (othersInteract && trigger && trigger->on == Trigger::Cause::Interact);
        if (isPlayer(role))
            m_items.merge(itemsOf(role));
    }
}

bool Reach::opens(int role) const
{
    const Kit& kit = *m_stage.roles[role].kit;
    const Door& door = *kit.get<Door>();
    if (role == m_openDoor || m_openDoor == allDoors || m_stage.roles[role].prototype || kit.machine
        || kit.get<Health>() || (!door.signal.empty() && hears(door.signal)))
        return true;
    if (door.item.empty())
        return door.signal.empty();
    return has(door.item) || (m_othersCarry && std::ranges::any_of(m_stage.roles, [&](const Role& other) {
                                  return itemsOf(other).contains(door.item);
                              }));
}

void Reach::touchWhatIsNear(const std::vector<Territory>& territories)
{
    for (int index = 0; index < std::ssize(m_stage.roles); ++index) {
        const Role& role = m_stage.roles[index];
        const auto* trigger = role.kit->get<Trigger>();
        const double reach = trigger && trigger->on == Trigger::Cause::Interact ? Trigger::interactReach : 0;
        const bool matters = trigger || role.kit->get<Pickup>() || role.kit->get<Door>() || role.kit->get<Goal>();
        m_touched[index] =
            m_touched[index] || (matters && std::ranges::any_of(territories, [&](const Territory& territory) {
                                     return territory.nears(Rect::around(role.start, role.half), reach);
                                 }));
        if (m_touched[index] && role.kit->get<Pickup>())
            m_items.insert(role.kit->get<Pickup>()->item);
        if (m_touched[index] && trigger && !trigger->signal.empty())
            m_signals.insert(trigger->signal);
    }
}

bool Reach::canWin() const
{
    if (hears("win"))
        return true;
    return std::ranges::any_of(m_stage.roles, isPlayer)
           && std::ranges::any_of(rolesThat(m_stage, [](const Role& role) { return role.kit->get<Goal>(); }),
                                  [this](int goal) {
                                      const std::string& item = m_stage.roles[goal].kit->get<Goal>()->item;
                                      return m_touched[goal] && (item.empty() || has(item));
                                  });
}

std::vector<int> Reach::lockedDoors() const
{
    std::vector<int> doors = rolesThat(m_stage, [](const Role& role) { return role.kit->get<Door>(); });
    std::erase_if(doors, [this](int door) { return opens(door) || !m_touched[door]; });
    doors.resize(std::min(doors.size(), mostDoorsExplained));
    return doors;
}

Message Reach::whyLocked(int door) const
{
    const Door& lock = *m_stage.roles[door].kit->get<Door>();
    const bool byItem = !lock.item.empty();
    const std::vector<int> openers = rolesThat(m_stage, [&](const Role& role) {
        const auto* trigger = role.kit->get<Trigger>();
        return (byItem && role.kit->get<Pickup>() && role.kit->get<Pickup>()->item == lock.item)
               || (trigger && !lock.signal.empty() && trigger->signal == lock.signal);
    });
    if (openers.empty())
        return (byItem ? say("Checks", "%1 needs \"%2\", which nothing gives")
                       : say("Checks", "%1 waits for \"%2\", which nothing sends"))
            .arg(nameOf(door))
            .arg(byItem ? lock.item : lock.signal);
    const Reach beyond(m_stage, {}, door);
    const bool behind = std::ranges::any_of(openers, [&](int opener) { return beyond.touches(opener); });
    if (behind)
        return (byItem ? say("Checks", "the key \"%2\" is behind the door it opens, %1")
                       : say("Checks", "the trigger for \"%2\" is behind the door it opens, %1"))
            .arg(nameOf(door))
            .arg(byItem ? lock.item : lock.signal);
    return say("Checks", "%1 opens only with %2, which is out of reach").arg(nameOf(door)).arg(nameOf(openers[0]));
}

Message Reach::whyNotTouched(int role) const
{
    const std::vector<int> doors = lockedDoors();
    for (const int door : doors) {
        if (Reach(m_stage, {}, door).touches(role))
            return whyLocked(door);
    }
    if (Reach(m_stage, {.hazards = false}).touches(role))
        return say("Checks", "every way to %1 leads through a hazard").arg(nameOf(role));
    if (Reach(m_stage, {.hazards = false, .gravity = false}).touches(role))
        return say("Checks", "the way to %1 is higher or further than the player can jump").arg(nameOf(role));
    if (!doors.empty() && Reach(m_stage, {.hazards = false, .gravity = false}, allDoors).touches(role))
        return whyLocked(doors[0]);
    return say("Checks", "walls leave the player no way to %1").arg(nameOf(role));
}

Message Reach::whyNoWin() const
{
    if (std::ranges::none_of(m_stage.roles, isPlayer))
        return say("Checks", "the level has no player");
    const std::vector<int> goals = rolesThat(m_stage, [](const Role& role) {
        return role.kit->get<Goal>() || (role.kit->get<Trigger>() && role.kit->get<Trigger>()->signal == "win");
    });
    if (goals.empty())
        return say("Checks", "the level has no goal");
    const auto reached = std::ranges::find_if(goals, [this](int goal) { return m_touched[goal]; });
    if (reached == goals.end())
        return whyNotTouched(goals[0]);
    const std::string& item = m_stage.roles[*reached].kit->get<Goal>()->item;
    const std::vector<int> pickups = rolesThat(
        m_stage, [&](const Role& role) { return role.kit->get<Pickup>() && role.kit->get<Pickup>()->item == item; });
    return pickups.empty() ? say("Checks", "%1 needs \"%2\", which nothing gives").arg(nameOf(*reached)).arg(item)
                           : say("Checks", "%1 needs \"%2\", and %3")
                                 .arg(nameOf(*reached))
                                 .arg(item)
                                 .arg(whyNotTouched(pickups[0]));
}

} // namespace rehearsal
