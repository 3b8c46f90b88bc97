#include "core/sim/brain/Vocabulary.h"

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

const std::vector<Word>& actions()
{
    static const std::vector<Word> all = joined({walkingActions(), bodyActions(), worldActions()});
    return all;
}

const std::vector<Word>& conditions()
{
    static const std::vector<Word> all = joined({senseConditions(), logicConditions()});
    return all;
}

} // namespace rehearsal
