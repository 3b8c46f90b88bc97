#pragma once

#include "app/controls/PanZoomView.h"
#include "app/preview/Playback.h"

namespace rehearsal {

/// Draws a level with its characters where the run has them, in the colours of their states.
class PreviewView final : public PanZoomView {
    Q_OBJECT

public:
    explicit PreviewView(QWidget* parent = nullptr);

    /// Null shows nothing.
    void setDocument(Document* document);
    /// Frames the characters, unless the user has moved the view.
    void followStage();

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void frameCharacters();

    Document* m_document = nullptr;
};

} // namespace rehearsal
