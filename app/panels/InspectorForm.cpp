#include "app/panels/InspectorForm.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "core/tools/InspectorCommands.h"

#include <QBoxLayout>
#include <QFrame>
#include <QHBoxLayout>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

using Kind = InspectorRow::Kind;
using Source = InspectorRow::Source;

/// Whether a field shares a line with the one before it.
bool joinsLine(const InspectorRow& row)
{
    static const std::set<std::string> seconds{"y", "height", "offsety", "parallaxy", "italic", "strikeout", "locked"};
    return row.kind == Kind::Field && seconds.contains(row.property.name);
}

} // namespace

InspectorForm::InspectorForm(const std::vector<InspectorRow>& rows, std::vector<Property> blanks)
    : m_blanks(std::move(blanks))
    , m_lines(new QVBoxLayout(this))
    , m_refusal(warningLabel())
{
    m_refusal->setObjectName("refusal");
    m_refusal->hide();
    m_lines->setContentsMargins(0, 0, 4, 0);
    m_lines->setSpacing(3);
    m_lines->addWidget(m_refusal);
    const int letter = fontMetrics().averageCharWidth();
    QHBoxLayout* line = nullptr;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const InspectorRow& row = rows[index];
        if (row.kind != Kind::Field
            && (index == 0 || rows[index - 1].kind == Kind::Field || rows[index - 1].component != row.component))
            addHeading(row, index);
        if (!line || !joinsLine(row)) {
            line = new QHBoxLayout(new QWidget);
            line->setContentsMargins({});
            line->setSpacing(4);
            m_lines->addWidget(line->parentWidget());
            line->parentWidget()->setHidden(row.kind == Kind::Card);
        }
        m_lineOfRow.push_back(line->parentWidget());
        if (row.kind == Kind::Card)
            m_editors.push_back(nullptr);
        else
            addRow(*line, row, index,
                   joinsLine(row) ? fontMetrics().horizontalAdvance(translated(row.label())) + 2 * letter
                                  : 17 * letter);
    }
    m_lines->addStretch();
}

bool InspectorForm::suitsBoth(const std::vector<InspectorRow>& a, const std::vector<InspectorRow>& b)
{
    return std::ranges::equal(a, b, [](const InspectorRow& one, const InspectorRow& other) {
        return one.kind == other.kind && one.source == other.source && one.component == other.component
               && (one.kind != Kind::Card || one.remark == other.remark) && ValueEditor::suitsBoth(one, other);
    });
}

void InspectorForm::display(const std::vector<InspectorRow>& rows)
{
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (m_editors[index])
            m_editors[index]->display(rows[index]);
    }
}

QWidget* InspectorForm::refuse(std::size_t row, const QString& reason)
{
    m_lines->removeWidget(m_refusal);
    m_lines->insertWidget(row < m_lineOfRow.size() ? m_lines->indexOf(m_lineOfRow[row]) + 1 : 0, m_refusal);
    m_refusal->setText(reason);
    m_refusal->setHidden(reason.isEmpty());
    return m_refusal;
}

/// For a card, or for the properties that are on none.
void InspectorForm::addHeading(const InspectorRow& row, std::size_t index)
{
    auto* band = new QFrame;
    band->setBackgroundRole(QPalette::Button);
    band->setAutoFillBackground(true);
    QLabel* heading = boldLabel(row.component ? translated(row.label()) : tr("Properties"));
    heading->setMargin(3);
    auto* layout = new QHBoxLayout(band);
    layout->setContentsMargins(3, 0, 0, 0);
    layout->addWidget(heading, 1);
    if (row.component) {
        band->setToolTip(plainTooltip(translated(row.component->help)));
        QToolButton* remove = flatButton("trash", tr("Remove %1").arg(heading->text()));
        remove->setObjectName(QStringLiteral("remove") + heading->text());
        connect(remove, &QToolButton::clicked, this, [this, index] { Q_EMIT clearWanted(index); });
        layout->addWidget(remove);
    }
    m_lines->addSpacing(3);
    m_lines->addWidget(band);
    if (row.kind == Kind::Card && !row.remark.empty()) {
        QLabel* lack = warningLabel();
        lack->setObjectName("lack");
        lack->setText(translated(row.remark));
        m_lines->addWidget(lack);
    }
}

void InspectorForm::addRow(QBoxLayout& line, const InspectorRow& row, std::size_t index, int labelWidth)
{
    const int indent = row.kind == Kind::Member ? 10 * std::min(static_cast<int>(row.path.size()) - 1, 5) : 0;
    const QString name = row.kind == Kind::Field ? translated(row.label()) : toQt(row.path.back());
    QLabel* label = row.source == Source::Inherited  ? hintLabel()
                    : row.source == Source::Override ? boldLabel()
                                                     : plainLabel();
    label->setText(label->fontMetrics().elidedText(translated(row.label()), Qt::ElideMiddle, labelWidth - indent));
    label->setWordWrap(false);
    label->setIndent(indent);
    label->setFixedWidth(labelWidth);
    label->setAlignment(Qt::AlignVCenter | (joinsLine(row) ? Qt::AlignHCenter : Qt::AlignLeft));
    label->setToolTip(plainTooltip(
        row.source == Source::Inherited
            ? tr("%1 is not set here: it is the default, or comes from the prefab, tile or class").arg(name)
        : row.source == Source::Override ? tr("%1 is set here, in place of what the prefab has").arg(name)
                                         : name));
    line.addWidget(label);

    auto* editor = m_editors.emplace_back(new ValueEditor(row));
    connect(editor, &ValueEditor::entered, this, [this, index](const QString& text) { Q_EMIT entered(index, text); });
    connect(editor, &ValueEditor::pickWanted, this, [this, index] { Q_EMIT pickWanted(index); });
    line.addWidget(editor, 1);
    addButtons(line, row, index);
}

void InspectorForm::addButtons(QBoxLayout& line, const InspectorRow& row, std::size_t index)
{
    const QString name = translated(row.label());
    const auto add = [&](const char* iconName, const QString& text, const char* verb) {
        QToolButton* button = flatButton(iconName, text);
        button->setObjectName(toQt(verb) + u' ' + m_editors[index]->focusProxy()->objectName());
        line.addWidget(button);
        return button;
    };
    if (row.property.type == ValueType::List) {
        QToolButton* append = add("plus-lg", tr("Add an item to %1").arg(name), "append");
        append->setPopupMode(QToolButton::InstantPopup);
        append->setMenu(new QMenu(append));
        for (const Property& blank : m_blanks)
            append->menu()->addAction(withoutMnemonics(toQt(typeNameOf(blank))), this,
                                      [this, index, blank] { Q_EMIT appendWanted(index, blank); });
    }
    if (row.source == Source::Override && row.property.type != ValueType::Object)
        connect(add("box-arrow-in-up", tr("Apply %1 to the prefab").arg(name), "apply"), &QToolButton::clicked, this,
                [this, index] { Q_EMIT applyWanted(index); });
    if (row.source == Source::Override || (row.source == Source::Own && row.kind != Kind::Field)) {
        QToolButton* clear =
            row.source == Source::Override
                ? add("arrow-counterclockwise", tr("Reset %1 to what the prefab has").arg(name), "clear")
                : add("x-lg", tr("Remove %1").arg(name), "clear");
        connect(clear, &QToolButton::clicked, this, [this, index] { Q_EMIT clearWanted(index); });
    }
}

} // namespace rehearsal
