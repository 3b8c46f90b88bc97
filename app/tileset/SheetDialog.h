#pragma once

#include "core/edit/commands/TilesetCommands.h"

#include <QDialog>
#include <QImage>
#include <QWidget>

class QCheckBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace rehearsal {

/// Shows a grid over a picture while its tile size, margin and spacing are set.
class SheetDialog final : public QDialog {
    Q_OBJECT

public:
    /// With a `name`, the tileset is a new one, and may give the level its tile size in place of `levelTile`.
    SheetDialog(const QImage& picture, const SheetGrid& grid, const QString& name, Cell levelTile, QWidget* parent);

    SheetGrid grid() const;
    QString name() const;
    bool setsLevelGrid() const;

private:
    class View;

    void refresh();

    Cell m_imageSize;
    Cell m_levelTile;
    View* m_view;
    QLineEdit* m_name;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
    QCheckBox* m_forLevel;
    QLabel* m_summary;
    QDialogButtonBox* m_buttons;
    /// The height follows the width until it is set by itself.
    bool m_square;
};

} // namespace rehearsal
