#include "core/sim/brain/Vocabulary.h"

#include <algorithm>

namespace rehearsal {
namespace {

std::vector<Word> joined(std::initializer_list<std::vector<Word>> groups)
{
    std::vector<Word> all;
    for (const std::vector<Word>& group : groups)
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

} // namespace

const std::vector<Word>& wordsOf(WordKind kind)
{
    static const std::vector<Word> actions = joined({walkingActions(), bodyActions(), worldActions()});
    static const std::vector<Word> conditions = joined({senseConditions(), logicConditions()});
    return kind == WordKind::Action ? actions : conditions;
}

const Word* findWord(std::string_view name, WordKind kind)
{
    const auto found = std::ranges::find(wordsOf(kind), name, &Word::name);
    return found == wordsOf(kind).end() ? nullptr : &*found;
}

const FieldInfo& holdArgument()
{
    static const FieldInfo info = numberArgument("for", phrase("Words", "seconds held"), std::nullopt);
    return info;
}

} // namespace rehearsal
