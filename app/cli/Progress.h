#pragma once

#include "core/base/Message.h"

#include <QElapsedTimer>

#include <unistd.h>

#include <functional>
#include <iostream>

namespace rehearsal::cli {

/// Shows how far long work has come, on a terminal only.
class Progress {
public:
    Progress() { m_clock.start(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { std::cerr << (m_shown ? "\r\033[K" : ""); }

    template <typename Text>
    void show(const Text& text)
    {
        if (!m_terminal || m_clock.elapsed() < 250)
            return;
        m_clock.restart();
        m_shown = true;
        std::cerr << "\r\033[K" << text().text();
    }

private:
    QElapsedTimer m_clock;
    bool m_terminal = isatty(STDERR_FILENO) != 0;
    bool m_shown = false;
};

} // namespace rehearsal::cli
