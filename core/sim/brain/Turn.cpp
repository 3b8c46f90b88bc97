#include "core/sim/brain/Turn.h"

namespace rehearsal {

Vec2 Turn::facing() const
{
    const Vec2 told = m_scene.state.orders[m_actor].face;
    return told == Vec2() ? m_scene.state.bodies[m_actor].facing : told;
}

bool Turn::isOnGround() const
{
    return m_scene.state.bodies[m_actor].velocity.y >= 0 && m_scene.standsAt(position(), m_role.half);
}

void Turn::cause(Effect effect)
{
    effect.actor = m_actor;
    const std::scoped_lock lock(m_scene.effectsMutex);
    m_scene.effects.push_back(effect);
}

bool Turn::runWord(const Machine::Call& call, std::size_t depth)
{
    m_call = &call;
    m_depth = depth;
    return call.word ? call.word->run(*this) : call.own && call.own(*this);
}

bool Turn::run(const Machine::Call& call, std::size_t depth)
{
    return runWord(call, depth) && (call.holdRegister < 0 || hasHeld(call, depth));
}

/// Its time starts over after a tick in which it did not hold, and with its state.
int Turn::ticksHeld(const Machine::Call& call, std::size_t depth)
{
    const double since = registerAt(call.holdRegister);
    const bool unbroken = registerAt(call.holdRegister + 1) >= tick() - 1 && since > registerAt(depth);
    return unbroken ? tick() - static_cast<int>(since) : 0;
}

bool Turn::hasHeld(const Machine::Call& call, std::size_t depth)
{
    const int held = ticksHeld(call, depth);
    registerAt(call.holdRegister) = tick() - held;
    registerAt(call.holdRegister + 1) = tick();
    return held >= ticksIn(secondsToHold(call));
}

std::pair<int, int> Turn::countOperands()
{
    const Machine::Call& call = *m_call;
    const auto holding = std::ranges::count_if(
        call.operands, [this, depth = m_depth](const Machine::Call& each) { return run(each, depth); });
    return {holding, std::ssize(call.operands) - holding};
}

bool Turn::isGiven(std::size_t argument) const
{
    const auto* given = std::get_if<Value>(&operandOf(m_call->arguments[argument]));
    return !given || !std::holds_alternative<std::monostate>(*given);
}

Vec2 Turn::heading(std::size_t argument) const
{
    return std::array<Vec2, headingNames.size()>{
        facing(), -facing(), {-1, 0}, {1, 0}, {0, -1}, {0, 1}}[choice(argument)];
}

int Turn::nearest(std::size_t argument) const
{
    int best = -1;
    anyTarget(argument, [&](int other, Vec2 at) {
        if (best < 0 || length(at - position()) < length(m_scene.position(best) - position()))
            best = other;
        return false;
    });
    return best;
}

Message Turn::nameOf(std::size_t argument) const
{
    using enum Target::Kind;
    const Target meant = target(argument);
    if (meant.kind == Actor)
        return m_scene.stage.nameOf(m_scene.role(meant.index));
    if (meant.kind == Tag)
        return Message::literal(m_scene.stage.tags[meant.index].first);
    return meant.kind == Player ? say("Words", "player")
           : meant.kind == Home ? say("Words", "home")
                                : say("Words", "the last known place");
}

std::string Turn::variableName(std::size_t argument) const
{
    for (const auto& [name, index] : kit().machine->variables) {
        if (value(argument) == Value(index))
            return name;
    }
    return std::string(text(argument));
}

double Turn::variable(std::size_t argument, int owner)
{
    if (std::holds_alternative<std::int64_t>(value(argument)))
        return registerAt(choice(argument));
    const std::string_view name = text(argument);
    if (name == Machine::sightVariable)
        return mind().sightOn ? 1 : 0;
    return name == Machine::healthVariable ? m_scene.state.vitals[owner].health
                                           : m_scene.itemCount(owner, name.substr(Machine::itemPrefix.size()));
}

void Turn::setVariable(std::size_t argument, double to)
{
    if (std::holds_alternative<std::int64_t>(value(argument)))
        registerAt(choice(argument)) = to;
    else if (text(argument) == Machine::sightVariable)
        mind().sightOn = to != 0;
    else
        cause({.kind = Effect::Kind::SetHealth, .health = to});
}

} // namespace rehearsal
