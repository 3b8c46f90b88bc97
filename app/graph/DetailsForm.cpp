#include "app/graph/DetailsForm.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "app/controls/OfferPicker.h"
#include "app/controls/SteadyList.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QStyle>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

using Kind = DetailRow::Kind;

constexpr int indent = 12;
constexpr int labelWidth = 104;

/// A button whose text starts at the left, and is cut short where it does not fit.
class SentenceButton final : public QPushButton {
public:
    SentenceButton() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text.clear();
        painter.drawControl(QStyle::CE_PushButton, option);
        const QRect inside = rect().adjusted(7, 0, -4, 0);
        painter.drawText(inside, Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, inside.width()));
    }
};

bool haveOneShape(const DetailRow& a, const DetailRow& b)
{
    return a.kind == b.kind && a.id == b.id && a.offers.empty() == b.offers.empty()
           && std::ranges::equal(a.buttons, b.buttons, {}, &DetailButton::name, &DetailButton::name);
}

void showValue(QWidget& field, const DetailRow& row)
{
    const QString label = translated(row.label);
    field.setAccessibleName(label);
    if (auto* text = qobject_cast<QLabel*>(&field)) {
        text->setText(label);
    } else if (auto* line = qobject_cast<QLineEdit*>(&field)) {
        line->setPlaceholderText(toQt(row.usual));
        if (!line->isModified() && line->text() != toQt(row.text))
            line->setText(toQt(row.text));
    } else if (auto* list = qobject_cast<QComboBox*>(&field)) {
        list->clear();
        for (const Offer& offer : row.offers)
            list->addItem(translated(offer.label), toQt(offer.key));
        list->setCurrentIndex(list->findData(toQt(row.text)));
    } else if (auto* box = qobject_cast<QCheckBox*>(&field)) {
        box->setChecked(row.text == "true");
    } else if (auto* swatch = qobject_cast<QToolButton*>(&field)) {
        swatch->setIcon(row.text.empty() ? icon("circle") : icon("circle-fill", QColor::fromString(toQt(row.text))));
    } else {
        field.setToolTip(plainTooltip(label));
        field.update();
    }
}

} // namespace

DetailsForm::DetailsForm(QWidget* parent) : QScrollArea(parent)
{
    setAccessibleName(tr("Details"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rebuild();
}

void DetailsForm::setRows(std::vector<DetailRow> rows)
{
    const bool same = std::ranges::equal(rows, m_rows, haveOneShape);
    m_rows = std::move(rows);
    if (!same)
        rebuild();
    m_refusal->hide();
    showValues();
}

void DetailsForm::rebuild()
{
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = isAncestorOf(focused) ? focused->objectName() : QString();
    const int scrolled = verticalScrollBar()->value();
    // It may be the very widget whose signal led here.
    if (QWidget* old = widget()) {
        for (QObject* child : old->findChildren<QObject*>()) {
            child->disconnect(this);
            child->setObjectName(QString());
        }
        if (!focusedName.isEmpty())
            Q_EMIT finished();
        takeWidget()->deleteLater();
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 4, 6, 4);
    layout->setSpacing(3);
    layout->addWidget(m_refusal = warningLabel());
    m_refusal->setObjectName("graphRefusal");
    m_fields.clear();
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        layout->addWidget(makeRow(index));
    layout->addStretch();
    showValues();
    m_refusal->hide();
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
    if (auto* again = focusedName.isEmpty() ? nullptr : page->findChild<QWidget*>(focusedName))
        again->setFocus();
}

void DetailsForm::showValues()
{
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        showValue(*m_fields[index], m_rows[index]);
}

QWidget* DetailsForm::makeRow(std::size_t index)
{
    const DetailRow& row = m_rows[index];
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(indent * row.depth, row.kind == Kind::Heading && index > 0 ? 5 : 0, 0, 0);
    layout->setSpacing(1);
    if (row.kind >= Kind::Text) {
        QLabel* label = hintLabel(translated(row.label));
        label->setFixedWidth(std::max(labelWidth - indent * row.depth, labelWidth / 2));
        layout->addWidget(label);
    }
    m_fields.push_back(makeField(index));
    m_fields.back()->setObjectName(toQt(row.id));
    layout->addWidget(m_fields.back(), row.kind == Kind::Color ? 0 : 1);
    layout->addStretch(0);
    for (std::size_t which = 0; which < row.buttons.size(); ++which)
        layout->addWidget(makeButton(index, which));
    return line;
}

QWidget* DetailsForm::makeField(std::size_t index)
{
    const Kind kind = m_rows[index].kind;
    if (kind <= Kind::Warning)
        return kind == Kind::Heading ? boldLabel() : warningLabel();
    if (kind == Kind::Text)
        return makeTextField(index);
    if (kind == Kind::Choice) {
        auto* list = new SteadyList;
        connect(list, &QComboBox::activated, this,
                [this, index, list] { answer(m_rows[index].set, list->currentData().toString()); });
        return list;
    }
    QAbstractButton* button = kind == Kind::Flag    ? static_cast<QAbstractButton*>(new QCheckBox)
                              : kind == Kind::Color ? static_cast<QAbstractButton*>(flatButton("circle", {}, 16))
                                                    : new SentenceButton;
    connect(button, &QAbstractButton::clicked, this, [this, index, button, kind](bool checked) {
        if (kind == Kind::Color)
            pickColor(index);
        else if (kind == Kind::Pick)
            offer(m_rows[index].offers, *button, m_rows[index].set);
        else
            answer(m_rows[index].set, checked ? QStringLiteral("true") : QString());
    });
    return button;
}

QWidget* DetailsForm::makeTextField(std::size_t index)
{
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, index, line] {
        if (!line->isModified())
            return;
        line->setModified(false);
        answer(m_rows[index].set, line->text());
    });
    connect(line, &QLineEdit::returnPressed, this, &DetailsForm::finished, Qt::QueuedConnection);
    if (!m_rows[index].offers.empty())
        connect(line->addAction(icon("chevron-down"), QLineEdit::TrailingPosition), &QAction::triggered, this,
                [this, index, line] { offer(m_rows[index].offers, *line, m_rows[index].set); });
    return line;
}

QWidget* DetailsForm::makeButton(std::size_t index, std::size_t which)
{
    // In the order of `DetailButton::Kind`.
    constexpr std::array icons{"plus-lg", "x-lg", "chevron-up", "chevron-down"};
    constexpr std::array ids{".add", ".remove", ".earlier", ".later", ".and", ".or"};
    const DetailButton& spec = m_rows[index].buttons[which];
    const auto kind = static_cast<std::size_t>(spec.kind);
    QToolButton* button = flatButton(icons[kind < icons.size() ? kind : 0], translated(spec.name));
    button->setObjectName(toQt(m_rows[index].id + ids[kind]));
    if (kind >= icons.size()) {
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setText(translated(spec.name));
        button->setToolTip(tr("Combine it with another condition"));
    }
    connect(button, &QToolButton::clicked, this, [this, index, which, button] {
        // The button takes no focus, so a field may still hold what was typed.
        settle();
        if (index >= m_rows.size() || which >= m_rows[index].buttons.size())
            return;
        const DetailButton& now = m_rows[index].buttons[which];
        now.offers.empty() ? answer(now.act, {}) : offer(now.offers, *button, now.act);
    });
    return button;
}

/// `take` is a copy, since it replaces the rows.
void DetailsForm::answer(Answer take, const QString& text) // NOLINT(performance-unnecessary-value-param)
{
    const Result<> taken = take(text.toStdString());
    showValues();
    if (taken)
        return;
    m_refusal->setText(translated(taken.error()));
    m_refusal->show();
    verticalScrollBar()->setValue(0);
}

void DetailsForm::offer(const std::vector<Offer>& offers, QWidget& anchor, Answer take)
{
    auto* picker = new OfferPicker(offers, this);
    picker->showBy(anchor);
    connect(picker, &OfferPicker::picked, this,
            [this, take = std::move(take)](const QString& key) { answer(take, key); });
}

void DetailsForm::pickColor(std::size_t index)
{
    auto* dialog = new QColorDialog(QColor::fromString(toQt(m_rows[index].text)), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, take = m_rows[index].set](const QColor& color) { answer(take, color.name()); });
    dialog->open();
}

void DetailsForm::begin(const char* id)
{
    auto* field = widget()->findChild<QWidget*>(QLatin1StringView(id));
    if (auto* line = qobject_cast<QLineEdit*>(field)) {
        line->setFocus();
        line->selectAll();
    } else if (auto* button = qobject_cast<QAbstractButton*>(field)) {
        widget()->layout()->activate();
        button->click();
    }
}

void DetailsForm::settle()
{
    for (QLineEdit* line : widget()->findChildren<QLineEdit*>()) {
        if (line->isModified())
            Q_EMIT line->editingFinished();
    }
}

} // namespace rehearsal
