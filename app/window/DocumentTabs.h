#pragma once

#include "app/canvas/CanvasView.h"
#include "app/document/Session.h"

#include <QTabWidget>

namespace rehearsal {

/// A tab with a canvas for each of the session's documents.
class DocumentTabs final : public QTabWidget {
    Q_OBJECT

public:
    explicit DocumentTabs(Session& session, QWidget* parent = nullptr);

    /// Null when nothing is open.
    CanvasView* canvas() const { return canvasAt(currentIndex()); }
    bool isGridVisible() const { return m_gridVisible; }
    void setGridVisible(bool visible);
    /// Goes to the next tab for 1 and the previous for -1, and round at the ends.
    void cycle(int direction) { setCurrentIndex((currentIndex() + direction + count()) % count()); }

Q_SIGNALS:
    void hovered(std::optional<rehearsal::Cell> cell);
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void add(Document* document);
    void showTitle(const Document* document);
    CanvasView* canvasAt(int index) const;
    int tabOf(const Document* document) const;

    Session& m_session;
    bool m_gridVisible = true;
};

} // namespace rehearsal
