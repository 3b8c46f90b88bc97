#pragma once

namespace rehearsal {

/// Gives the application its dark look, which keeps the eye on the level.
void applyTheme();

} // namespace rehearsal
