#include "app/panels/ObjectsPanel.h"

#include "app/support/Conversions.h"
#include "app/support/QueuedCall.h"
#include "core/tools/ObjectSearch.h"

#include <QAbstractItemView>
#include <QAbstractTableModel>
#include <QGuiApplication>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QVBoxLayout>

namespace rehearsal {

/// It paints the selection itself. Qt's selection model takes seconds over thousands of scattered rows.
class ObjectsPanel::Model final : public QAbstractTableModel {
public:
    explicit Model(ObjectsPanel& panel) : QAbstractTableModel(&panel), m_panel(panel) {}

    const ObjectIds& ids() const { return m_ids; }

    void setIds(ObjectIds ids)
    {
        if (ids == m_ids)
            return;
        beginResetModel();
        m_ids = std::move(ids);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const ObjectId id = m_ids[index.row()];
        const Level& level = m_panel.document()->level();
        if (!level.placeOf(id))
            return {};
        const bool selected = std::ranges::binary_search(m_panel.document()->bench().selection(), id);
        const ResolvedObject object = level.resolve(id);
        const QPalette& colors = m_panel.palette();
        switch (role) {
        case Qt::DisplayRole:
            return index.column() == 1                                ? QString::number(number(id))
                   : object.name.empty() && !object.className.empty() ? toQt(object.className)
                                                                      : translated(nameOf(level, ObjectIds{id}));
        case Qt::DecorationRole:
            return index.column() == 1 ? QVariant()
                                       : m_panel.document()->painter().thumbnail(level, *object.object, {18, 18});
        case Qt::ToolTipRole:
            return plainTooltip(
                ObjectsPanel::tr("On the layer %1").arg(toQt(level.findLayer(level.placeOf(id)->layer)->name)));
        case Qt::BackgroundRole:
            return selected ? colors.highlight() : QVariant();
        case Qt::ForegroundRole:
            return selected                                 ? colors.highlightedText()
                   : index.column() == 1 || !object.visible ? colors.placeholderText()
                                                            : colors.text();
        default:
            return {};
        }
    }

private:
    ObjectsPanel& m_panel;
    ObjectIds m_ids;
};

ObjectsPanel::ObjectsPanel(QWidget* parent)
    : DocumentPanel(parent)
    , m_model(new Model(*this))
    , m_search(new QLineEdit)
    , m_table(new QTableView)
    , m_job(queuedCall(this, &ObjectsPanel::showFound))
{
    m_search->setObjectName("objectSearch");
    m_search->setPlaceholderText(tr("Search; Enter selects all found"));
    m_search->setAccessibleName(tr("Search the objects"));
    m_search->setClearButtonEnabled(true);
    m_table->setAccessibleName(tr("Objects"));
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(QStringLiteral("00000000")));
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);

    m_soon.setSingleShot(true);
    m_soon.setInterval(50);
    connect(&m_soon, &QTimer::timeout, this, &ObjectsPanel::search);
    connect(m_search, &QLineEdit::textChanged, this, &ObjectsPanel::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (std::optional<ObjectIds> found = document()->bench().workOut(finder()))
            document()->bench().select(std::move(*found));
    });
    connect(m_table, &QTableView::pressed, this,
            [this](const QModelIndex& index) { pick(index.row(), QGuiApplication::keyboardModifiers()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (!m_following && index.isValid() && QGuiApplication::mouseButtons() == Qt::NoButton)
            pick(index.row(), QGuiApplication::keyboardModifiers() & Qt::ShiftModifier);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_search);
    layout->addWidget(m_table);
}

void ObjectsPanel::showDocument()
{
    m_model->setIds({});
    search();
    if (!document())
        return;
    connect(document(), &Document::choiceChanged, this, &ObjectsPanel::followSelection);
    connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.redefinesObjects())
            m_soon.start();
    });
}

std::function<ObjectIds()> ObjectsPanel::finder() const
{
    return [level = document()->level(), text = m_search->text().toStdString()] { return findObjects(level, text); };
}

void ObjectsPanel::search()
{
    m_job.cancel();
    if (document() && isVisible())
        m_job.start([find = finder()](const StillWanted& /*wanted*/) { return find(); });
}

void ObjectsPanel::showFound()
{
    if (std::optional<ObjectIds> found = m_job.take()) {
        m_model->setIds(std::move(*found));
        followSelection();
    }
}

void ObjectsPanel::followSelection()
{
    const QScopedValueRollback following(m_following, true);
    const ObjectIds& selection = document()->bench().selection();
    const ObjectIds& ids = m_model->ids();
    if (selection.size() == 1 && std::ranges::binary_search(ids, selection[0]))
        m_table->setCurrentIndex(
            m_model->index(m_anchor = static_cast<int>(std::ranges::lower_bound(ids, selection[0]) - ids.begin()), 0));
    m_table->viewport()->update();
}

void ObjectsPanel::pick(int row, Qt::KeyboardModifiers modifiers)
{
    Workbench& bench = document()->bench();
    const ObjectIds& listed = m_model->ids();
    const ObjectId id = listed[row];
    ObjectIds ids = modifiers.testFlag(Qt::ControlModifier) ? bench.selection() : ObjectIds();
    const int anchor = std::min(m_anchor, static_cast<int>(listed.size()) - 1);
    if (modifiers.testFlag(Qt::ShiftModifier))
        ids.insert(ids.end(), listed.begin() + std::min(row, anchor), listed.begin() + std::max(row, anchor) + 1);
    else if (std::erase(ids, id) == 0)
        ids.push_back(id);
    std::erase_if(ids, [&](ObjectId each) { return !bench.level().placeOf(each); });
    bench.finishGesture();
    bench.select(std::move(ids));
    if (const ObjectPlace* place = bench.level().placeOf(id))
        Q_EMIT document()->revealed(
            bench.index().boundsOf(*place).moved(layerOffsets(bench.level().map()).at(place->layer)));
}

} // namespace rehearsal
