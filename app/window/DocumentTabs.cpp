#include "app/window/DocumentTabs.h"

#include "app/canvas/NoticeBar.h"
#include "app/support/Conversions.h"

#include <QPainter>
#include <QTabBar>
#include <QVBoxLayout>

namespace rehearsal {

DocumentTabs::DocumentTabs(Session& session, QWidget* parent) : QTabWidget(parent), m_session(session)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    tabBar()->setDrawBase(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);

    connect(&session, &Session::opened, this, &DocumentTabs::add);
    connect(&session, &Session::closing, this, [this](const Document* document) { delete widget(tabOf(document)); });
    connect(&session, &Session::currentChanged, this, [this](const Document* document) {
        if (document) {
            setCurrentIndex(tabOf(document));
            canvas()->setFocus();
        }
    });
    connect(this, &QTabWidget::currentChanged, this,
            [this] { m_session.setCurrent(canvas() ? &canvas()->document() : nullptr); });
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { m_session.close(canvasAt(index)->document()); });
}

CanvasView* DocumentTabs::canvasAt(int index) const
{
    return widget(index) ? widget(index)->findChild<CanvasView*>() : nullptr;
}

int DocumentTabs::tabOf(const Document* document) const
{
    int index = 0;
    while (index < count() && &canvasAt(index)->document() != document)
        ++index;
    return index;
}

void DocumentTabs::add(Document* document)
{
    auto* page = new QWidget;
    auto* notices = new NoticeBar(*document, page);
    auto* view = new CanvasView(*document, page);
    view->setGridVisible(m_gridVisible);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notices);
    layout->addWidget(view, 1);

    connect(notices, &NoticeBar::locateRequested, this,
            [this, document](const QString& missing) { m_session.locate(*document, missing); });
    connect(view, &CanvasView::hovered, this, &DocumentTabs::hovered);
    connect(view, &CanvasView::zoomChanged, this, &DocumentTabs::zoomChanged);
    connect(document, &Document::titleChanged, page, [this, document] { showTitle(document); });
    addTab(page, {});
    showTitle(document);
}

void DocumentTabs::showTitle(const Document* document)
{
    const QString name = withoutMnemonics(document->name());
    setTabText(tabOf(document), document->isModified() ? tr("%1 •").arg(name) : name);
    setTabToolTip(tabOf(document),
                  plainTooltip(document->isSample() ? tr("A sample. Saving makes your own copy.") : document->path()));
}

void DocumentTabs::setGridVisible(bool visible)
{
    m_gridVisible = visible;
    for (int index = 0; index < count(); ++index)
        canvasAt(index)->setGridVisible(visible);
}

void DocumentTabs::paintEvent(QPaintEvent* /*event*/)
{
    if (count() > 0)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Open a Tiled map from the File menu, or drop one here."));
}

} // namespace rehearsal
