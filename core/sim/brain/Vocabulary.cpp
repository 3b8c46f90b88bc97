#include "core/sim/brain/Vocabulary.h"

namespace rehearsal {

const std::vector<Word>& actions()
{
    static const std::vector<Word> all{goToAction(), stopAction(), wanderAction()};
    return all;
}

const std::vector<Word>& conditions()
{
    static const std::vector<Word> all{afterCondition(), doneCondition()};
    return all;
}

} // namespace rehearsal
