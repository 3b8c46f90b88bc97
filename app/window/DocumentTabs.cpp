#include "app/window/DocumentTabs.h"

#include "app/actions/Icons.h"
#include "app/canvas/MissingFilesBar.h"
#include "app/canvas/ReplayBar.h"
#include "app/controls/NoticeStack.h"
#include "app/document/FileWatcher.h"
#include "app/support/Conversions.h"
#include "app/window/ReplaceBar.h"
#include "app/window/dialogs/DifferencesDialog.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QTabBar>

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
        // While a tab is being dragged, Qt refuses to show another.
        QMouseEvent release(QEvent::MouseButtonRelease, {-1, -1}, {}, Qt::LeftButton, {}, {});
        if (currentIndex() != tabOf(document))
            QCoreApplication::sendEvent(tabBar(), &release);
        setCurrentIndex(tabOf(document));
        if (document)
            canvas()->setFocus();
        Q_EMIT viewChanged();
    });
    connect(this, &QTabWidget::currentChanged, this,
            [this] { m_session.setCurrent(canvas() ? &canvas()->document() : nullptr); });
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) {
        // A value that is half typed is entered as it loses the focus, and may be unsaved work.
        if (canvas())
            canvas()->setFocus();
        m_session.close(canvasAt(index)->document());
    });
}

void DocumentTabs::addStartPage(QWidget* page)
{
    const int index = addTab(page, icon("house"), {});
    setTabToolTip(index, tr("Start page"));
    tabBar()->setAccessibleTabName(index, tr("Start page"));
    for (const QTabBar::ButtonPosition side : {QTabBar::LeftSide, QTabBar::RightSide})
        tabBar()->setTabButton(index, side, nullptr);
}

CanvasView* DocumentTabs::canvasAt(int index) const
{
    return widget(index) ? widget(index)->findChild<CanvasView*>() : nullptr;
}

int DocumentTabs::tabOf(const Document* document) const
{
    int index = 0;
    while (index < count() && (canvasAt(index) ? &canvasAt(index)->document() : nullptr) != document)
        ++index;
    return index;
}

QList<Document*> DocumentTabs::documents() const
{
    QList<Document*> all;
    for (int index = 0; index < count(); ++index) {
        if (canvasAt(index))
            all.append(&canvasAt(index)->document());
    }
    return all;
}

void DocumentTabs::cycle(int direction)
{
    const QList<Document*> all = documents();
    const qsizetype current = m_session.current() ? all.indexOf(m_session.current()) : std::min(-direction, 0);
    m_session.setCurrent(all[(current + direction + all.size()) % all.size()]);
}

void DocumentTabs::add(Document* document)
{
    auto* page = new QWidget;
    auto* notices = new MissingFilesBar(*document, page);
    auto* view = new CanvasView(*document, page);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new NoticeStack(document->notices(), page));
    layout->addWidget(notices);
    layout->addWidget(new ReplaceBar(*document, page));
    layout->addWidget(view, 1);
    layout->addWidget(new ReplayBar(*view, page));

    connect(notices, &MissingFilesBar::locateRequested, this,
            [this, document](const QString& missing) { m_session.locate(*document, missing); });
    connect(&FileWatcher::of(*document), &FileWatcher::differencesFound, page,
            [this](const QString& name, const Result<std::vector<Difference>>& found) {
                showDifferences(name, found, this);
            });
    connect(view, &CanvasView::hovered, this, &DocumentTabs::hovered);
    connect(view, &CanvasView::zoomChanged, this, &DocumentTabs::viewChanged);
    connect(view, &CanvasView::panned, this, &DocumentTabs::viewChanged);
    connect(document, &Document::canvasWanted, view, qOverload<>(&QWidget::setFocus));
    connect(document, &Document::titleChanged, page, [this, document] { showTitle(document); });
    addTab(page, {});
    showTitle(document);
    setOptions(m_options);
    setSnap(m_snap);
}

void DocumentTabs::showTitle(const Document* document)
{
    const QString name = withoutMnemonics(document->name());
    setTabText(tabOf(document), document->isModified() ? tr("%1 •").arg(name) : name);
    setTabToolTip(tabOf(document),
                  plainTooltip(document->isUnplaced() ? tr("Saving asks where to put it.") : document->path()));
}

void DocumentTabs::setOptions(const CanvasOptions& options)
{
    m_options = options;
    for (CanvasView* view : findChildren<CanvasView*>())
        view->setOptions(options);
}

void DocumentTabs::setSnap(Snap snap)
{
    m_snap = snap;
    for (Document* document : documents())
        document->bench().changeBrush([snap](Brush& brush) { brush.snap = snap; });
}

} // namespace rehearsal
