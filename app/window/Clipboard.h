#pragma once

#include "app/document/Waiter.h"
#include "core/edit/Clip.h"

namespace rehearsal {

/// Other programs get it as TMX, which Tiled pastes.
void putOnClipboard(Clip clip);
/// An error if the clipboard holds no part of a level.
Result<Clip> takeFromClipboard(const Files& files, Waiter& waiter);

} // namespace rehearsal
