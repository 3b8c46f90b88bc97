#pragma once

#include <cstdint>

class QSettings;

namespace rehearsal {

enum class Theme : std::uint8_t { Dark, Light, System };

/// Gives the application its look. The dark one keeps the eye on the level.
void applyTheme(Theme theme = Theme::Dark);

Theme chosenTheme(const QSettings& settings);
/// Stores it and applies it.
void chooseTheme(QSettings& settings, Theme theme);

} // namespace rehearsal
