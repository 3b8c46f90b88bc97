#include "app/panels/PrefabsPanel.h"

#include "app/controls/PrefabDrag.h"
#include "app/support/Conversions.h"

#include <QDrag>
#include <QFileInfo>
#include <QListWidget>
#include <QMimeData>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

constexpr QSize pictureSize(42, 42);

class PrefabList final : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        auto* dragged = new QMimeData;
        dragged->setData(prefabMimeType(), items.constFirst()->data(Qt::UserRole).toString().toUtf8());
        return dragged;
    }

    /// Drags the picture alone, held by its middle, which is where the object will land.
    void startDrag(Qt::DropActions /*supported*/) override
    {
        auto* drag = new QDrag(this);
        drag->setMimeData(mimeData({currentItem()}));
        drag->setPixmap(currentItem()->icon().pixmap(pictureSize));
        drag->setHotSpot(QRect({}, pictureSize).center());
        drag->exec(Qt::CopyAction);
    }
};

} // namespace

PrefabsPanel::PrefabsPanel(QWidget* parent) : DocumentPanel(parent), m_list(new PrefabList)
{
    m_list->setAccessibleName(tr("Prefabs"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setMovement(QListView::Static);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setIconSize(pictureSize);
    m_list->setSpacing(4);
    connect(m_list, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { Q_EMIT activated(item->data(Qt::UserRole).toString()); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
}

void PrefabsPanel::showDocument()
{
    rebuild();
    if (document()) {
        connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
            if (changes.assets)
                rebuild();
        });
    }
}

void PrefabsPanel::rebuild()
{
    m_list->clear();
    if (!document())
        return;
    const Level& level = document()->level();
    for (const std::string& path : document()->prefabs()) {
        const Object instance{.prefab = FileRef::to(path, level.folder())};
        const QString name = toQt(level.resolve(instance).name);
        QPixmap picture =
            QPixmap::fromImage(document()->painter().thumbnail(level, instance, pictureSize * devicePixelRatio()));
        picture.setDevicePixelRatio(devicePixelRatio());
        QIcon untinted(picture);
        untinted.addPixmap(picture, QIcon::Selected);
        auto* item =
            new QListWidgetItem(untinted, name.isEmpty() ? QFileInfo(toQt(path)).completeBaseName() : name, m_list);
        item->setData(Qt::UserRole, toQt(path));
        item->setToolTip(plainTooltip(tr("%1: drag it onto the level").arg(item->text())));
    }
}

} // namespace rehearsal
