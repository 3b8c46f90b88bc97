#pragma once

#include "core/level/Map.h"

namespace rehearsal {

/// Gives each layer and object of a map that has just been read a unique id: the stored one where that is its own,
/// else in file order the lowest that nothing has or links to. Returns a warning for each kind that had duplicates.
std::vector<Message> assignIds(Map& map);

/// Stores the id of every object that is linked to and whose file does not have it yet.
void storeLinkedIds(Map& map);

} // namespace rehearsal
