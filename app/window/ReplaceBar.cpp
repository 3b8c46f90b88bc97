#include "app/window/ReplaceBar.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "app/support/QueuedCall.h"
#include "core/tools/actions/TileActions.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QPixmap>
#include <QPushButton>

namespace rehearsal {

ReplaceBar::ReplaceBar(Document& document, QWidget* parent)
    : QFrame(parent)
    , m_document(document)
    , m_tilesets(document.level())
    , m_allLayers(new QCheckBox(tr("All layers")))
    , m_count(hintLabel())
    , m_counting(queuedCall(this, &ReplaceBar::showCount))
{
    setBackgroundRole(QPalette::Button);
    setAutoFillBackground(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 2, 4, 2);
    auto* picking = new QButtonGroup(this);
    for (Slot& slot : m_slots) {
        const QString name = &slot == m_slots.data() ? tr("Find") : tr("Replace with");
        slot.button = flatButton("square", name, 24);
        slot.button->setCheckable(true);
        slot.button->setToolTip(tr("Click here, and then pick a tile in Tiles or right-click one in the level"));
        picking->addButton(slot.button);
        layout->addWidget(new QLabel(name));
        layout->addWidget(slot.button);
    }
    m_allLayers->setChecked(true);
    m_count->setObjectName("matches");
    layout->addWidget(m_allLayers);
    layout->addWidget(m_count, 1);
    addButton(*layout, "selectMatches", tr("Select"), [this] { selectMatches(); })->setFocusPolicy(Qt::TabFocus);
    addButton(*layout, "replaceAll", tr("Replace"), [this] {
        m_document.bench().run(search());
    })->setFocusPolicy(Qt::TabFocus);
    QToolButton* dismiss = flatButton("x-lg", tr("Close"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    layout->addWidget(dismiss);

    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &ReplaceBar::refresh);
    connect(m_allLayers, &QCheckBox::toggled, this, &ReplaceBar::refresh);
    connect(&document, &Document::stepped, &m_soon, qOverload<>(&QTimer::start));
    connect(&document, &Document::choiceChanged, this, &ReplaceBar::takeStamp);
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.assets)
            followTilesets();
    });
    hide();
}

void ReplaceBar::followTilesets()
{
    const TilesetTable now(m_document.level());
    const GidMap map(std::exchange(m_tilesets, now), now, GidMap::Tables::OfOneLevel);
    for (Slot& slot : m_slots)
        slot.gid = map(slot.gid);
    m_taken = m_document.bench().brush().stamp;
}

void ReplaceBar::begin()
{
    show();
    m_taken = {};
    m_slots[0].gid = m_slots[1].gid = 0;
    m_slots[0].button->setChecked(true);
    takeStamp();
}

void ReplaceBar::takeStamp()
{
    if (isHidden())
        return;
    const Stamp& stamp = m_document.bench().brush().stamp;
    if (std::exchange(m_taken, stamp) != stamp && !stamp.empty()) {
        m_slots[m_slots[0].button->isChecked() ? 0 : 1].gid = std::ranges::max(stamp.gids);
        m_slots[1].button->setChecked(true);
    }
    m_soon.start();
}

ReplaceTiles ReplaceBar::search() const
{
    ReplaceTiles command = replacing(m_document.bench(), m_slots[0].gid, m_slots[1].gid, m_allLayers->isChecked());
    command.layers.resize(command.find == 0 ? 0 : command.layers.size());
    return command;
}

void ReplaceBar::refresh()
{
    if (isHidden() || m_document.bench().inGesture())
        return;
    for (const Slot& slot : m_slots)
        slot.button->setIcon(slot.gid == 0 ? icon("square")
                                           : QPixmap::fromImage(m_document.painter().thumbnail(
                                                 m_document.level(), {.gid = slot.gid}, {48, 48})));
    m_counting.start([level = m_document.level(), search = search()](const StillWanted& /*wanted*/) {
        return matchesOf(level, search).second;
    });
}

void ReplaceBar::showCount()
{
    if (const std::optional<std::int64_t> count = m_counting.take())
        m_count->setText(m_slots[0].gid == 0 ? tr("Pick a tile")
                                             : translated(sayCounted("ReplaceBar", "%n tile(s)").count(*count)));
}

void ReplaceBar::selectMatches()
{
    const auto find = [level = m_document.level(), search = search()] { return matchesOf(level, search).first; };
    if (const std::optional<CellSet> cells = m_document.bench().workOut(find))
        m_document.bench().selectCells(*cells);
}

} // namespace rehearsal
