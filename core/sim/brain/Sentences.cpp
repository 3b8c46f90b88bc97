#include "core/sim/brain/Sentences.h"

namespace rehearsal {
namespace {

constexpr Phrase comma = phrase("Words", "%1, %2");

Message nameOfTarget(const std::string& target)
{
    if (target.starts_with("tag:"))
        return say("Words", "the nearest %1").arg(target.substr(4));
    return target == "player"      ? say("Words", "the player")
           : target == "home"      ? say("Words", "home")
           : target == "lastKnown" ? say("Words", "the last known place")
                                   : Message::literal(target);
}

Message valueOf(const Call& call, const FieldInfo& info)
{
    const Argument* given = call.find(info.name);
    if (!given)
        return Message::literal(!info.choices.empty()   ? std::string(info.choices[0])
                                : info.usual == Value() ? "…"
                                                        : formatValue(info.usual));
    if (!given->parameter.empty())
        return Message::literal('$' + given->parameter);
    const std::string text = formatValue(given->value);
    return info.type == ValueType::Object ? nameOfTarget(text) : Message::literal(text);
}

/// Fills a phrase's places, and adds the arguments that are given and have none.
Message filled(const Phrase& pattern, const Word& word, const Call& call)
{
    Message sentence = pattern.message();
    std::vector<Message> rest;
    for (char place = '1'; const FieldInfo& info : word.arguments) {
        sentence = std::move(sentence).arg(valueOf(call, info));
        const bool placed = std::string_view(pattern.source).find(std::string{'%', place++}) != std::string_view::npos;
        const Argument* given = call.find(info.name);
        if (given && !placed && given->value != Value(false))
            rest.push_back(given->value == Value(true)
                               ? info.label.message()
                               : say("Words", "%1 %2").arg(info.label.message()).arg(valueOf(call, info)));
    }
    return rest.empty() ? sentence : say("Words", "%1 (%2)").arg(sentence).arg(joined(rest, comma));
}

Message combined(const Call& call, const Word& word)
{
    std::vector<Message> parts;
    for (const Call& operand : call.operands) {
        const bool plain = operand.operands.empty() && !operand.find(holdArgument().name);
        Message part = call.name == "not" && plain ? denialOf(operand) : sentenceOf(operand, WordKind::Condition);
        if (call.name == "not" && !plain)
            part = say("Words", "not (%1)").arg(part);
        else if (operand.operands.size() > 1)
            part = say("Words", "(%1)").arg(part);
        parts.push_back(std::move(part));
    }
    return joined(parts, word.sentence);
}

} // namespace

Message sentenceOf(const Call& call, WordKind kind)
{
    const Word* word = findWord(call.name, kind);
    if (!word)
        return Message::literal(call.name);
    Message sentence = word->combines ? combined(call, *word) : filled(word->sentence, *word, call);
    if (!call.find(holdArgument().name))
        return sentence;
    return (call.operands.size() > 1 ? say("Words", "(%1) for %2 s") : say("Words", "%1 for %2 s"))
        .arg(sentence)
        .arg(valueOf(call, holdArgument()));
}

Message denialOf(const Call& condition)
{
    const Word* word = findWord(condition.name, WordKind::Condition);
    return word && word->denial.context ? filled(word->denial, *word, condition)
                                        : say("Words", "not (%1)").arg(sentenceOf(condition, WordKind::Condition));
}

std::string roughly(double number)
{
    return formatNumber(std::round(number * 10) / 10 + 0.0);
}

Message joined(std::span<const Message> parts, const Phrase& joint)
{
    if (parts.size() < 2)
        return parts.empty() ? Message() : parts[0];
    // In halves, so that a long list is not a deep one.
    return joint.message()
        .arg(joined(parts.first(parts.size() / 2), joint))
        .arg(joined(parts.subspan(parts.size() / 2), joint));
}

} // namespace rehearsal
