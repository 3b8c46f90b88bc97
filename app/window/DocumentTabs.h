#pragma once

#include "app/canvas/CanvasView.h"
#include "app/document/Session.h"

#include <QTabWidget>

namespace rehearsal {

/// A tab with a canvas for each of the session's documents, beside the start page's.
class DocumentTabs final : public QTabWidget {
    Q_OBJECT

public:
    explicit DocumentTabs(Session& session, QWidget* parent = nullptr);

    void addStartPage(QWidget* page);
    /// Null on the start page.
    CanvasView* canvas() const { return canvasAt(currentIndex()); }
    /// From left to right.
    QList<Document*> documents() const;

    const CanvasOptions& options() const { return m_options; }
    void setOptions(const CanvasOptions& options);
    Snap snap() const { return m_snap; }
    void setSnap(Snap snap);

    /// Goes to the next level for 1 and the previous for -1, and round at the ends.
    void cycle(int direction);

Q_SIGNALS:
    void hovered(std::optional<rehearsal::Cell> cell);
    /// The canvas shows another part of the level.
    void viewChanged();

private:
    void add(Document* document);
    void showTitle(const Document* document);
    CanvasView* canvasAt(int index) const;
    /// For null, the start page's.
    int tabOf(const Document* document) const;

    Session& m_session;
    CanvasOptions m_options;
    Snap m_snap = Snap::Pixels;
};

} // namespace rehearsal
