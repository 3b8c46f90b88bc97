#pragma once

#include "app/document/Document.h"

#include <QTimer>

namespace rehearsal {

/// Plays a document's history like a film. The level cannot be edited meanwhile, and ends up as it was.
class Replay final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document.
    explicit Replay(Document& document);

    /// The document's, which is made on first use.
    static Replay& of(Document& document);

    bool isOn() const { return m_before.has_value(); }
    void begin();
    /// Returns false if the user cancels the way back. It then stays on, paused.
    bool end();

    /// In steps.
    int length() const { return m_before ? m_before->steps : 0; }
    int position() const { return m_document.undoStack().index(); }
    /// Also pauses.
    void seek(int position);

    bool isPlaying() const { return m_frames.isActive(); }
    /// At the end, it plays from the start.
    void setPlaying(bool playing);
    int stepsPerSecond() const { return m_stepsPerSecond; }
    void setStepsPerSecond(int steps);

Q_SIGNALS:
    void changed();

private:
    struct Before {
        int steps = 0;
        Focus focus;
        Brush brush;
        Tool tool{};
    };

    /// Pauses if the user cancels.
    bool goTo(int position);
    void advance();

    Document& m_document;
    std::optional<Before> m_before;
    int m_stepsPerSecond = 4;
    QTimer m_frames;
};

} // namespace rehearsal
