#pragma once

#include <QObject>

#include <algorithm>
#include <functional>
#include <vector>

namespace rehearsal {

/// Something to tell the user without a dialog in the way, and what they can do about it.
struct Notice {
    struct Choice {
        const char* id = "";
        QString label;
        std::function<void()> run;
    };

    /// A notice takes the place of one with the same key.
    QString key;
    QString text;
    std::vector<Choice> choices;
    const char* icon = "exclamation-triangle-fill";
    /// Runs when the user closes it.
    std::function<void()> dismissed;
};

class NoticeBoard final : public QObject {
    Q_OBJECT

public:
    const std::vector<Notice>& notices() const { return m_notices; }

    void post(Notice notice)
    {
        const auto old = std::ranges::find(m_notices, notice.key, &Notice::key);
        (old == m_notices.end() ? m_notices.emplace_back() : *old) = std::move(notice);
        Q_EMIT changed();
    }

    void withdraw(const QString& key)
    {
        if (std::erase_if(m_notices, [&](const Notice& notice) { return notice.key == key; }) > 0)
            Q_EMIT changed();
    }

Q_SIGNALS:
    void changed();

private:
    std::vector<Notice> m_notices;
};

} // namespace rehearsal
