#include "app/window/dialogs/LevelDialogs.h"

#include "app/controls/Forms.h"
#include "app/controls/Labels.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QGridLayout>
#include <QToolButton>

namespace rehearsal {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(LevelDialogs)
};

constexpr int longestSide = 100'000;

QComboBox* listOf(const char* id, const QStringList& items)
{
    auto* list = new QComboBox;
    list->setObjectName(id);
    list->addItems(items);
    return list;
}

/// Nine buttons, numbered row by row, that say where the old level stays.
QButtonGroup* addAnchors(QFormLayout& form)
{
    constexpr std::array signs{u'↖', u'↑', u'↗', u'←', u'•', u'→', u'↙', u'↓', u'↘'};
    auto* anchors = new QButtonGroup(&form);
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int place = 0; const char16_t sign : signs) {
        auto* button = new QToolButton;
        button->setText(QString(QChar(sign)));
        button->setCheckable(true);
        button->setChecked(place == 0);
        button->setFixedSize(28, 28);
        anchors->addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
        ++place;
    }
    form.addRow(Text::tr("Keep at"), grid);
    return anchors;
}

} // namespace

void askForNewLevel(Session& session, QWidget* parent)
{
    const NewLevel usual;
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("New Level"));
    QComboBox* kind = listOf("kind", {Text::tr("Top-down"), Text::tr("Platformer")});
    QComboBox* orientation = listOf(
        "orientation", {Text::tr("Orthogonal"), Text::tr("Isometric"), Text::tr("Staggered"), Text::tr("Hexagonal")});
    QSpinBox* width = numberBox("columns", Text::tr("Width"), 1, longestSide, usual.size.x);
    QSpinBox* height = numberBox("rows", Text::tr("Height"), 1, longestSide, usual.size.y);
    QSpinBox* tileWidth = numberBox("tileWidth", Text::tr("Tile width"), 1, limits::imageSide, usual.tile.x);
    QSpinBox* tileHeight = numberBox("tileHeight", Text::tr("Tile height"), 1, limits::imageSide, usual.tile.y);
    auto* infinite = new QCheckBox(Text::tr("&Infinite"));

    auto* form = new QFormLayout(dialog);
    form->addRow(Text::tr("&Kind"), kind);
    form->addRow(Text::tr("Size in tiles"), pairOf(width, height));
    form->addRow(Text::tr("Tile size"), pairOf(tileWidth, tileHeight));
    form->addRow(Text::tr("&Orientation"), orientation);
    form->addRow({}, infinite);
    form->addRow(hintLabel(Text::tr("An orthogonal level with tiles of 16 × 16 comes with tiles to start with.")));
    form->addRow(acceptingButtons(*dialog, Text::tr("Create")));
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        session.create({static_cast<NewLevel::Kind>(kind->currentIndex()),
                        {width->value(), height->value()},
                        {tileWidth->value(), tileHeight->value()},
                        static_cast<Orientation>(orientation->currentIndex()),
                        infinite->isChecked()});
    });
    width->setFocus(Qt::TabFocusReason);
    width->selectAll();
    dialog->open();
}

void askToResize(Document& document, QWidget* parent)
{
    const CellRect old = document.level().cellBounds();
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Resize Level"));
    QSpinBox* width = numberBox("columns", Text::tr("Width"), 1, std::max(longestSide, old.width), old.width);
    QSpinBox* height = numberBox("rows", Text::tr("Height"), 1, std::max(longestSide, old.height), old.height);
    QSpinBox* right = numberBox("right", Text::tr("Move right by"), -longestSide, longestSide, 0);
    QSpinBox* down = numberBox("down", Text::tr("Move down by"), -longestSide, longestSide, 0);
    auto* removing = new QCheckBox(Text::tr("&Delete objects that end up outside"));

    auto* form = new QFormLayout(dialog);
    form->addRow(Text::tr("Size in tiles"), pairOf(width, height));
    const QButtonGroup* anchors = addAnchors(*form);
    form->addRow(Text::tr("Offset"), pairOf(right, down, QStringLiteral(",")));
    form->addRow(removing);
    form->addRow(acceptingButtons(*dialog, Text::tr("Resize")));
    const auto follow = [=] {
        right->setValue((width->value() - old.width) * (anchors->checkedId() % 3) / 2);
        down->setValue((height->value() - old.height) * (anchors->checkedId() / 3) / 2);
    };
    QObject::connect(anchors, &QButtonGroup::idClicked, dialog, follow);
    for (const QSpinBox* side : {width, height})
        QObject::connect(side, &QSpinBox::valueChanged, dialog, follow);
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        document.bench().run(ResizeLevel{
            {old.x - right->value(), old.y - down->value(), width->value(), height->value()}, removing->isChecked()});
    });
    width->selectAll();
    dialog->open();
}

} // namespace rehearsal
