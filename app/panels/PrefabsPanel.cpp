#include "app/panels/PrefabsPanel.h"

#include "app/actions/Icons.h"
#include "app/controls/PrefabDrag.h"
#include "app/support/Conversions.h"
#include "core/tools/actions/PrefabsOnOffer.h"

#include <QDir>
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

    /// The canvas shows where the object will land, so the picture is only a small token beside the pointer.
    void startDrag(Qt::DropActions /*supported*/) override
    {
        auto* drag = new QDrag(this);
        drag->setMimeData(mimeData({currentItem()}));
        drag->setPixmap(currentItem()->icon().pixmap(pictureSize / 2));
        drag->setHotSpot({-16, -16});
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
    // Listing them loads files, which must not happen in the middle of an edit.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &PrefabsPanel::rebuild);
    connect(m_list, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { Q_EMIT activated(item->data(Qt::UserRole).toString()); });

    connect(m_list, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        document()->bench().choosePrefab(item->data(Qt::UserRole).toString().toStdString());
        Q_EMIT document()->canvasWanted();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
}

void PrefabsPanel::showDocument()
{
    rebuild();
    if (!document())
        return;
    connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.assets)
            m_soon.start();
    });
    connect(document(), &Document::choiceChanged, this, &PrefabsPanel::followBrush);
}

void PrefabsPanel::followBrush()
{
    const Workbench& bench = document()->bench();
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setSelected(bench.tool() == Tool::Prefab
                                       && m_list->item(row)->data(Qt::UserRole) == toQt(bench.brush().prefab));
}

void PrefabsPanel::rebuild()
{
    m_list->clear();
    if (!document())
        return;
    const Level& level = document()->level();
    std::vector<std::string> stock;
    for (const QString& name : QDir(toQt(stockFolder)).entryList({QStringLiteral("*.tx")}, QDir::Files, QDir::Name))
        stock.push_back(name.toStdString());
    for (const std::string& path : prefabsOnOffer(document()->bench().editor(), stock)) {
        const Object instance{.prefab = FileRef::to(path, level.folder())};
        const QString name = toQt(level.resolve(instance).name);
        QPixmap picture =
            QPixmap::fromImage(document()->painter().thumbnail(level, instance, pictureSize * devicePixelRatio()));
        picture.setDevicePixelRatio(devicePixelRatio());
        auto* item = new QListWidgetItem(untintedIcon(picture),
                                         name.isEmpty() ? QFileInfo(toQt(path)).completeBaseName() : name, m_list);
        item->setData(Qt::UserRole, toQt(path));
        item->setToolTip(
            plainTooltip(tr("%1: drag it onto the level, or click here and then there").arg(item->text())));
    }
    followBrush();
}

} // namespace rehearsal
