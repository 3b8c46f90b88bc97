#pragma once

#include "core/level/Level.h"

#include <QGuiApplication>

namespace rehearsal::cli {

/// Fonts need an application object, which takes as long to make as a small map takes to draw.
class FontsForText {
public:
    static bool areNeededBy(const Level& level)
    {
        return std::ranges::any_of(
            level.objects(), [&](const ObjectPlace& place) { return level.resolve(place.id).shape() == Shape::Text; });
    }

private:
    std::array<std::string, 3> m_words{"rehearsal-cli", "-platform", "offscreen"};
    std::array<char*, 3> m_arguments{m_words[0].data(), m_words[1].data(), m_words[2].data()};
    int m_count = 3;
    QGuiApplication m_application{m_count, m_arguments.data()};
};

} // namespace rehearsal::cli
