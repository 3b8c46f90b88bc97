#pragma once

#include "app/controls/DocumentPanel.h"
#include "app/document/Playback.h"

#include <QHideEvent>
#include <QPointer>
#include <QShowEvent>

namespace rehearsal {

/// A panel that shows the current document's run, and keeps it going while it can be seen.
class PlaybackPanel : public DocumentPanel {
    Q_OBJECT

public:
    using DocumentPanel::DocumentPanel;

protected:
    /// Null when nothing is open.
    Playback* playback() const { return m_playback; }
    /// Shows `playback()`. Connections from it to this panel end when it is replaced.
    virtual void showPlayback() = 0;

    void showDocument() final
    {
        if (m_playback)
            m_playback->disconnect(this);
        setSeen(false);
        m_playback = document() ? &Playback::of(*document()) : nullptr;
        setSeen(isVisible());
        showPlayback();
    }

    void showEvent(QShowEvent* /*event*/) override { setSeen(true); }
    void hideEvent(QHideEvent* /*event*/) override { setSeen(false); }

private:
    void setSeen(bool seen)
    {
        if (m_playback)
            m_playback->setSeenBy(this, seen);
    }

    QPointer<Playback> m_playback;
};

} // namespace rehearsal
