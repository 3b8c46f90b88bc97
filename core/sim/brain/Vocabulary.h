#pragma once

#include "core/level/Field.h"

namespace rehearsal {

class Turn;

/// An action or a condition that behaviours can use.
struct Word {
    std::string_view name;
    /// One without a `usual` value must be given, unless it is `optional`. One of type `Object` is a target, and one
    /// named "variable" is the name of one.
    std::vector<FieldInfo> arguments;
    /// The component that a character must have.
    std::string_view needs;
    /// An action returns whether it is done, and a condition whether it holds.
    bool (*run)(Turn& turn) = nullptr;
    /// Whether it takes other conditions.
    bool combines = false;
};

const std::vector<Word>& actions();
const std::vector<Word>& conditions();

std::vector<Word> walkingActions();
std::vector<Word> bodyActions();
std::vector<Word> worldActions();
std::vector<Word> senseConditions();
std::vector<Word> logicConditions();

inline FieldInfo numberArgument(std::string_view name, std::optional<double> usual, double minimum = 0,
                                double maximum = 1e6)
{
    return {.name = name,
            .minimum = minimum,
            .maximum = maximum,
            .usual = usual ? Value(*usual) : Value(),
            .type = ValueType::Float};
}

/// The fraction of top speed to go at.
inline FieldInfo paceArgument()
{
    return numberArgument("speed", 1, 0, 1);
}

inline FieldInfo targetArgument(std::string_view name = "target", bool optional = false)
{
    return {.name = name, .type = ValueType::Object, .optional = optional};
}

inline FieldInfo flagArgument(std::string_view name)
{
    return {.name = name, .usual = false, .type = ValueType::Bool};
}

/// The first choice is the usual one.
inline FieldInfo choiceArgument(std::string_view name, std::span<const std::string_view> choices)
{
    return {.name = name, .choices = choices, .usual = std::int64_t{0}};
}

} // namespace rehearsal
