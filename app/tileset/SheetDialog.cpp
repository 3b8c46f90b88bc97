#include "app/tileset/SheetDialog.h"

#include "app/controls/Forms.h"
#include "app/controls/Labels.h"
#include "app/controls/PanZoomView.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGraphicsScene>
#include <QGridLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace rehearsal {

class SheetDialog::View final : public PanZoomView {
public:
    explicit View(QImage picture) : m_picture(std::move(picture))
    {
        setScene(new QGraphicsScene(this));
        setMinimumSize(440, 320);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setLargestFramingZoom(8);
        setContent(m_picture.rect());
        frame(m_picture.rect().adjusted(-2, -2, 2, 2));
    }

    void showGrid(const SheetGrid& grid, Cell layout)
    {
        m_grid = grid;
        m_layout = layout;
        viewport()->update();
    }

protected:
    void drawForeground(QPainter* painter, const QRectF& /*rect*/) override
    {
        const QSizeF tile(m_grid.tile.x, m_grid.tile.y);
        const auto start = [&](int index, double side) { return m_grid.margin + index * (side + m_grid.spacing); };
        painter->fillRect(m_picture.rect(), palette().mid());
        painter->drawImage(0, 0, m_picture);
        // What no tile takes is shaded: the strips between columns, and those between rows.
        const QColor unused(255, 60, 80, 130);
        QList<QLineF> lines;
        for (int column = 0; column <= m_layout.x; ++column) {
            const double left = column == 0 ? 0 : start(column - 1, tile.width()) + tile.width();
            const double right = column == m_layout.x ? m_picture.width() : start(column, tile.width());
            painter->fillRect(QRectF(left, 0, right - left, m_picture.height()), unused);
            lines.append({{left, 0, left, 1.0 * m_picture.height()}, {right, 0, right, 1.0 * m_picture.height()}});
        }
        for (int row = 0; row <= m_layout.y; ++row) {
            const double top = row == 0 ? 0 : start(row - 1, tile.height()) + tile.height();
            const double bottom = row == m_layout.y ? m_picture.height() : start(row, tile.height());
            painter->fillRect(QRectF(0, top, m_picture.width(), bottom - top), unused);
            lines.append({{0, top, 1.0 * m_picture.width(), top}, {0, bottom, 1.0 * m_picture.width(), bottom}});
        }
        painter->setPen(QPen(Qt::white, 0));
        painter->drawLines(lines);
    }

private:
    QImage m_picture;
    SheetGrid m_grid;
    Cell m_layout;
};

SheetDialog::SheetDialog(const QImage& picture, const SheetGrid& grid, const QString& name, Cell levelTile,
                         QWidget* parent)
    : QDialog(parent)
    , m_imageSize{picture.width(), picture.height()}
    , m_levelTile(levelTile)
    , m_view(new View(picture))
    , m_name(new QLineEdit(name))
    , m_width(numberBox("tileWidth", tr("Tile width"), 1, limits::imageSide, grid.tile.x))
    , m_height(numberBox("tileHeight", tr("Tile height"), 1, limits::imageSide, grid.tile.y))
    , m_margin(numberBox("margin", tr("Margin"), 0, limits::imageSide - 1, grid.margin))
    , m_spacing(numberBox("spacing", tr("Spacing"), 0, limits::imageSide - 1, grid.spacing))
    , m_forLevel(new QCheckBox(tr("Give the level this tile size")))
    , m_summary(hintLabel())
    , m_buttons(acceptingButtons(*this, name.isEmpty() ? tr("Apply") : tr("Add Tileset")))
    , m_square(grid.tile.x == grid.tile.y)
{
    setWindowTitle(name.isEmpty() ? tr("Tileset Grid") : tr("New Tileset"));
    m_summary->setObjectName("summary");
    m_forLevel->setObjectName("forLevel");
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("Tile size"), pairOf(m_width, m_height));
    form->addRow(tr("&Margin"), m_margin);
    form->addRow(tr("&Spacing"), m_spacing);
    form->addRow(m_forLevel);
    form->addRow(m_summary);
    form->setRowVisible(m_name, !name.isEmpty());
    form->setRowVisible(m_forLevel, !name.isEmpty());
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_view, 0, 0, 2, 1);
    layout->addLayout(form, 0, 1);
    layout->addWidget(m_buttons, 1, 1);
    layout->setColumnStretch(0, 1);

    connect(m_width, &QSpinBox::valueChanged, this,
            [this](int width) { m_height->setValue(m_square ? width : m_height->value()); });
    connect(m_height, &QSpinBox::valueChanged, this, [this](int height) { m_square = height == m_width->value(); });
    for (const QSpinBox* box : {m_width, m_height, m_margin, m_spacing})
        connect(box, &QSpinBox::valueChanged, this, &SheetDialog::refresh);
    m_width->setFocus(Qt::TabFocusReason);
    m_width->selectAll();
    refresh();
}

SheetGrid SheetDialog::grid() const
{
    return {m_imageSize, {m_width->value(), m_height->value()}, m_margin->value(), m_spacing->value()};
}

QString SheetDialog::name() const
{
    return m_name->text();
}

bool SheetDialog::setsLevelGrid() const
{
    return m_forLevel->isChecked();
}

void SheetDialog::refresh()
{
    Tileset trial;
    grid().applyTo(trial);
    const Cell layout = trial.sheetLayout(m_imageSize.x, m_imageSize.y);
    m_view->showGrid(grid(), layout);
    m_forLevel->setEnabled(grid().tile != m_levelTile);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(trial.tileCount > 0);
    m_summary->setText(trial.tileCount > 0
                           ? tr("%1 × %2 tiles. Red parts of the picture are not used.").arg(layout.x).arg(layout.y)
                           : tr("No whole tile fits."));
}

} // namespace rehearsal
