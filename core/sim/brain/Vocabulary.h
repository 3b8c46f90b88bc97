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
    /// With its arguments in the places %1, %2 and so on. One that combines has the places of two conditions.
    Phrase sentence;
    Phrase help;
    /// For a condition, that it does not hold.
    Phrase denial;
    /// For a condition that has just run, the values that decide it. Without this, its sentence or denial says all.
    Message (*explain)(Turn& turn) = nullptr;
    /// Whether it takes other conditions.
    bool combines = false;
};

enum class WordKind : std::uint8_t { Action, Condition };

const std::vector<Word>& wordsOf(WordKind kind);
const Word* findWord(std::string_view name, WordKind kind);
/// How long a condition must have held, which any can be given.
const FieldInfo& holdArgument();

std::vector<Word> walkingActions();
std::vector<Word> bodyActions();
std::vector<Word> worldActions();
std::vector<Word> senseConditions();
std::vector<Word> logicConditions();

inline FieldInfo numberArgument(std::string_view name, Phrase label, std::optional<double> usual, double minimum = 0,
                                double maximum = 1e6)
{
    return {.name = name,
            .label = label,
            .minimum = minimum,
            .maximum = maximum,
            .usual = usual ? Value(*usual) : Value(),
            .type = ValueType::Float};
}

/// The fraction of top speed to go at.
inline FieldInfo paceArgument()
{
    return numberArgument("speed", phrase("Words", "speed"), 1, 0, 1);
}

inline FieldInfo targetArgument()
{
    return {.name = "target", .label = phrase("Words", "target"), .type = ValueType::Object};
}

inline FieldInfo optionalTarget(std::string_view name, Phrase label)
{
    return {.name = name, .label = label, .type = ValueType::Object, .optional = true};
}

inline FieldInfo textArgument(std::string_view name, Phrase label)
{
    return {.name = name, .label = label};
}

inline FieldInfo flagArgument(std::string_view name, Phrase label)
{
    return {.name = name, .label = label, .usual = false, .type = ValueType::Bool};
}

/// The first choice is the usual one.
inline FieldInfo choiceArgument(std::string_view name, Phrase label, std::span<const std::string_view> choices)
{
    return {.name = name, .label = label, .choices = choices, .usual = std::int64_t{0}};
}

} // namespace rehearsal
