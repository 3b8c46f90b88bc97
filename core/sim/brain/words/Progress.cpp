#include "core/sim/brain/Turn.h"
#include "core/sim/brain/Vocabulary.h"

namespace rehearsal {

Word afterCondition()
{
    return {.name = "after",
            .arguments = {{.name = "seconds", .minimum = 0, .maximum = 1e7, .type = ValueType::Float}},
            .run = [](Turn& turn) { return turn.ticksInState() >= turn.number(0) * ticksPerSecond - 1e-6; }};
}

Word doneCondition()
{
    return {.name = "done", .run = [](Turn& turn) { return turn.mind().done; }};
}

} // namespace rehearsal
