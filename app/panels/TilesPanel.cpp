#include "app/panels/TilesPanel.h"

#include "app/support/Conversions.h"

#include <QComboBox>
#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace rehearsal {

TilesPanel::TilesPanel(QAction& solid, QWidget* parent)
    : DocumentPanel(parent)
    , m_tilesets(new QComboBox)
    , m_scroller(new QScrollArea)
    , m_sheet(new TileSheet)
{
    m_tilesets->setAccessibleName(tr("Tileset"));
    m_tilesets->setPlaceholderText(tr("No tilesets"));
    m_tilesets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tilesets->setFocusPolicy(Qt::TabFocus);
    m_sheet->setAccessibleName(tr("Tiles"));
    m_scroller->setWidget(m_sheet);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setAlignment(Qt::AlignHCenter);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->installEventFilter(this);
    connect(m_tilesets, &QComboBox::activated, this, &TilesPanel::showTileset);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    auto* mark = new QToolButton;
    mark->setDefaultAction(&solid);
    mark->setAutoRaise(true);
    mark->setFocusPolicy(Qt::TabFocus);
    auto* top = new QHBoxLayout;
    top->addWidget(m_tilesets, 1);
    top->addWidget(mark);
    layout->addLayout(top);
    layout->addWidget(m_scroller);
}

void TilesPanel::showDocument()
{
    m_tilesets->clear();
    m_followed = {};
    listTilesets();
    if (!document())
        return;
    followStamp();
    connect(document(), &Document::choiceChanged, this, &TilesPanel::followStamp);
    connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.assets)
            listTilesets();
    });
}

bool TilesPanel::eventFilter(QObject* watched, QEvent* event)
{
    // Room is always left for the scroll bar, or its coming and going would resize the tiles without end.
    if (event->type() == QEvent::Resize)
        m_sheet->fitTo(m_scroller->width() - m_scroller->verticalScrollBar()->sizeHint().width());
    return DocumentPanel::eventFilter(watched, event);
}

void TilesPanel::listTilesets()
{
    const int current = m_tilesets->currentIndex();
    m_tilesets->clear();
    if (document()) {
        for (const TilesetEntry& entry : document()->level().map().tilesets) {
            const Tileset* tileset = document()->level().tilesetOf(entry);
            m_tilesets->addItem(tileset ? toQt(tileset->name)
                                        : tr("%1 (missing)").arg(toQt(fileNameOf(entry.source.target()))));
        }
    }
    m_tilesets->setCurrentIndex(std::min(std::max(current, 0), m_tilesets->count() - 1));
    showTileset();
}

void TilesPanel::showTileset()
{
    m_sheet->setTileset(document(), m_tilesets->currentIndex());
    QEvent resized(QEvent::Resize);
    eventFilter(m_scroller, &resized);
}

void TilesPanel::followStamp()
{
    m_sheet->update();
    const Stamp& stamp = document()->bench().stamp();
    if (std::exchange(m_followed, stamp) == stamp || stamp.empty())
        return;
    const std::vector<TilesetEntry>& tilesets = document()->level().map().tilesets;
    const TilesetEntry* owner = ownerOf(std::ranges::max(stamp.gids), tilesets);
    if (owner && owner - tilesets.data() != m_tilesets->currentIndex()) {
        m_tilesets->setCurrentIndex(static_cast<int>(owner - tilesets.data()));
        showTileset();
    }
}

} // namespace rehearsal
