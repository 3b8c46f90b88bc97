#pragma once

#include "app/actions/Actions.h"
#include "app/controls/PanZoomView.h"
#include "app/document/Playback.h"
#include "app/preview/RunOverlay.h"

namespace rehearsal {

/// Draws a level with its characters where the run has them. While it has the focus, it takes the game keys.
class PreviewView final : public PanZoomView {
    Q_OBJECT

public:
    explicit PreviewView(const Actions& actions, QWidget* parent = nullptr);

    /// Null shows nothing.
    void setDocument(Document* document);
    /// Frames the characters, unless the user has moved the view.
    void followStage();
    void followTick();

    bool shows(RunDetail detail) const { return m_details.testFlag(detail); }
    void toggle(RunDetail detail);
    /// Whether the view stays on the character under control, or else on the selected one.
    bool isFollowing() const { return m_following; }
    void setFollowing(bool following);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void scrollContentsBy(int dx, int dy) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void followLevel(const ChangeSet& changes);
    void frameCharacters();

    const Actions& m_actions;
    Document* m_document = nullptr;
    /// Its own, since a run has tilesets and a clock that the canvas does not.
    std::optional<LevelPainter> m_painter;
    RunDetails m_details = ~RunDetails(RunDetail::Paths);
    bool m_following = false;
    bool m_peopled = false;
    /// By what identifies each key, which with Shift down may not be its name.
    std::map<quint32, const ActionSpec*> m_held;
};

} // namespace rehearsal
