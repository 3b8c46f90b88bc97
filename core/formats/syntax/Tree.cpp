#include "core/formats/syntax/Tree.h"

#include "core/base/Limits.h"

namespace rehearsal {

Message endsTooSoon()
{
    return say("Formats", "the file ends too soon; it may have been cut off");
}

Message nestedTooDeep()
{
    return say("Formats", "nesting is deeper than the limit of %1").arg(limits::nesting);
}

Message tooManyObjects()
{
    return say("Formats", "there are more objects than the limit of 5 million");
}

} // namespace rehearsal
