#include "app/tileset/AnimationPage.h"

#include "app/controls/Buttons.h"
#include "app/controls/Forms.h"
#include "app/controls/Labels.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QItemSelectionModel>
#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPixmap>
#include <QSignalBlocker>

namespace rehearsal {
namespace {

constexpr QSize pictureSize(32, 32);

QPixmap pictureOf(Document& document, const TileRef& tile, QSize size)
{
    const QImage& picture = document.painter().tiles().picture(tile);
    return picture.isNull() ? QPixmap() : QPixmap::fromImage(picture.scaled(size, Qt::KeepAspectRatio));
}

constexpr int timeRole = Qt::UserRole;
constexpr int tileRole = Qt::UserRole + 1;

/// Its picture is made only when it is in view, since there may be thousands.
class FrameItem final : public QListWidgetItem {
public:
    FrameItem(QListWidget* list, std::function<QIcon(int tile)> iconOf)
        : QListWidgetItem(list)
        , m_iconOf(std::move(iconOf))
    {}

    QVariant data(int role) const override
    {
        return role == Qt::DecorationRole ? m_iconOf(QListWidgetItem::data(tileRole).toInt())
                                          : QListWidgetItem::data(role);
    }

private:
    std::function<QIcon(int tile)> m_iconOf;
};

} // namespace

AnimationPage::AnimationPage(TileSheet& sheet)
    : TilesetPage(sheet)
    , m_frames(new QListWidget)
    , m_time(numberBox("frameTime", tr("Time of the selected frames"), 0, 3'600'000, 100))
    , m_adding(flatButton("plus-lg", tr("While this is down, tiles that you pick are added as frames"), 14))
    , m_preview(new QLabel)
{
    m_frames->setAccessibleName(tr("Frames"));
    m_frames->setViewMode(QListView::IconMode);
    m_frames->setMovement(QListView::Static);
    m_frames->setResizeMode(QListView::Adjust);
    m_frames->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_frames->setIconSize(pictureSize);
    m_time->setSuffix(tr(" ms"));
    m_time->setKeyboardTracking(false);
    m_adding->setObjectName("addFrames");
    m_adding->setCheckable(true);
    m_preview->setFixedSize(pictureSize * 2);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    connect(&m_nextFrame, &QTimer::timeout, this, &AnimationPage::showFrame);
    connect(m_frames, &QListWidget::currentRowChanged, this, &AnimationPage::showTime);
    connect(m_time, &QSpinBox::valueChanged, this, [this](int time) {
        changeFrames([&, rows = selectedRows()](std::vector<Frame>& frames) {
            for (int row = 0; Frame& frame : frames)
                frame.milliseconds = std::ranges::count(rows, row++) > 0 || rows.empty() ? time : frame.milliseconds;
        });
    });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_adding);
    addFlatButton(*buttons, "arrow-left", tr("Earlier"), [this] { moveFrame(-1); });
    addFlatButton(*buttons, "arrow-right", tr("Later"), [this] { moveFrame(1); });
    addFlatButton(*buttons, "trash", tr("Remove the selected frames, or all"), [this] {
        changeFrames([rows = selectedRows()](std::vector<Frame>& frames) {
            std::erase_if(frames, [&, row = 0](const Frame& /*frame*/) mutable {
                return std::ranges::count(rows, row++) > 0 || rows.empty();
            });
        });
    });
    buttons->addWidget(m_time, 1);
    auto* layout = new QGridLayout(this);
    layout->addWidget(hintLabel(tr("Drag over the frames to animate the first of them.")), 0, 0, 1, 2);
    layout->addWidget(m_frames, 1, 0);
    layout->addWidget(m_preview, 1, 1, Qt::AlignTop);
    layout->addLayout(buttons, 2, 0, 1, 2);
}

std::vector<int> AnimationPage::selectedRows() const
{
    std::vector<int> rows;
    for (const QListWidgetItem* item : m_frames->selectedItems())
        rows.push_back(m_frames->row(item));
    return rows;
}

void AnimationPage::changeFrames(const std::function<void(std::vector<Frame>&)>& change)
{
    const Tile* tile = bench().level().tile(currentGid()).entry();
    std::vector<Frame> frames = tile ? tile->animation : std::vector<Frame>();
    change(frames);
    bench().run(SetTileAnimation{currentGid(), std::move(frames)});
}

void AnimationPage::moveFrame(int by)
{
    const int row = m_frames->currentRow();
    if (row < 0 || row + by < 0 || row + by >= m_frames->count())
        return;
    m_frames->setCurrentRow(row + by, QItemSelectionModel::ClearAndSelect);
    changeFrames([&](std::vector<Frame>& frames) { std::swap(frames[row], frames[row + by]); });
}

void AnimationPage::pick(const Stamp& block)
{
    const Level& level = bench().level();
    const bool adds = m_adding->isChecked() && level.tile(currentGid()).tileset == level.tile(block.gids[0]).tileset;
    if (!adds)
        TilesetPage::pick({1, 1, {block.gids[0]}});
    if (!adds && block.gids.size() == 1)
        return;
    changeFrames([&](std::vector<Frame>& frames) {
        frames.resize(adds ? frames.size() : 0);
        for (const Gid gid : block.gids) {
            if (gid != 0)
                frames.push_back({level.tile(gid).id, m_time->value()});
        }
    });
}

void AnimationPage::refresh()
{
    const TileRef tile = bench().level().tile(currentGid());
    const std::vector<Frame> frames = tile.entry() ? tile.entry()->animation : std::vector<Frame>();
    if (std::ssize(frames) != m_frames->count())
        m_frames->clear();
    const auto iconOf = [this](int id) -> QIcon {
        return document() ? pictureOf(*document(), {bench().level().tile(currentGid()).tileset, id}, pictureSize)
                          : QPixmap();
    };
    for (int row = 0; const Frame& frame : frames) {
        QListWidgetItem* item = row < m_frames->count() ? m_frames->item(row) : new FrameItem(m_frames, iconOf);
        item->setText(QString::number(frame.milliseconds));
        item->setSizeHint(pictureSize.expandedTo({fontMetrics().horizontalAdvance(item->text()), 0})
                          + QSize(10, fontMetrics().height() + 8));
        item->setData(timeRole, frame.milliseconds);
        item->setData(tileRole, frame.tile);
        ++row;
    }
    m_frames->viewport()->update();
    showTime();
    showFrame();
}

void AnimationPage::showTime()
{
    const QSignalBlocker quiet(m_time);
    if (const QListWidgetItem* item = m_frames->item(std::max(m_frames->currentRow(), 0)))
        m_time->setValue(item->data(timeRole).toInt());
}

void AnimationPage::showFrame()
{
    if (!document() || !isVisible())
        return;
    const qint64 now = m_clock.elapsed();
    qint64 next = now + 1000;
    m_preview->setPixmap(
        pictureOf(*document(), frameAt(bench().level().tile(currentGid()), now, next), m_preview->size()));
    m_nextFrame.start(static_cast<int>(std::max<qint64>(next - now, 16)));
}

void AnimationPage::decorate(QPainter& painter, const QRectF& box, const TileRef& tile) const
{
    if (!tile.entry() || tile.entry()->animation.empty())
        return;
    const QRect badge(box.bottomRight().toPoint() - QPoint(13, 13), QSize(12, 12));
    painter.fillRect(badge, palette().dark());
    icon("play-fill").paint(&painter, badge);
}

} // namespace rehearsal
