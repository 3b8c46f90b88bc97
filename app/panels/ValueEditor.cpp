#include "app/panels/ValueEditor.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "app/controls/SteadyList.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>

namespace rehearsal {
namespace {

bool takesLines(const InspectorRow& row)
{
    return row.property.type == ValueType::String && row.choices.empty()
           && ((row.kind == InspectorRow::Kind::Field && row.property.name == "text")
               || row.text().find('\n') != std::string::npos);
}

} // namespace

ValueEditor::ValueEditor(const InspectorRow& row, QWidget* parent)
    : QWidget(parent)
    , m_isText(row.property.type == ValueType::String)
{
    QWidget* editor = makeEditor(row);
    QStringList path;
    for (const std::string& part : row.path)
        path.append(toQt(part));
    editor->setObjectName(path.isEmpty() ? toQt(row.property.name) : path.join(u'/'));
    editor->setAccessibleName(translated(row.label()));
    editor->setMinimumWidth(24);
    setFocusProxy(editor);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(editor, 1);
    addHelper(*layout, row);
    if (row.info && row.component && row.info->type == ValueType::Float)
        setToolTip(plainTooltip(tr("%1 (from %2 to %3)")
                                    .arg(translated(row.info->help), toQt(formatNumber(row.info->minimum)),
                                         toQt(formatNumber(row.info->maximum)))));
    else if (row.info)
        setToolTip(plainTooltip(translated(row.info->help.context ? row.info->help : row.info->unit)));
}

ValueEditor::~ValueEditor()
{
    // The box loses the focus while QWidget is destroyed, which would call into what is already gone.
    if (m_line)
        m_line->disconnect(this);
    if (m_lines)
        m_lines->removeEventFilter(this);
}

bool ValueEditor::suitsBoth(const InspectorRow& a, const InspectorRow& b)
{
    return a.info == b.info && a.path == b.path && a.property.type == b.property.type && a.choices == b.choices
           && takesLines(a) == takesLines(b);
}

QWidget* ValueEditor::makeEditor(const InspectorRow& row)
{
    if (row.holdsMembers())
        return m_summary = hintLabel();
    if (row.flags)
        return makeFlags(row);
    if (!row.choices.empty()) {
        m_list = new SteadyList;
        for (const std::string& choice : row.choices)
            m_list->addItem(toQt(choice));
        connect(m_list, &QComboBox::textActivated, this, &ValueEditor::entered);
        return m_list;
    }
    if (row.property.type == ValueType::Bool) {
        m_tick = new QCheckBox;
        connect(m_tick, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT entered(toQt(formatValue(on))); });
        return m_tick;
    }
    if (takesLines(row)) {
        m_lines = new QPlainTextEdit;
        m_lines->setFixedHeight(4 * fontMetrics().lineSpacing());
        m_lines->setTabChangesFocus(true);
        m_lines->installEventFilter(this);
        return m_lines;
    }
    m_line = new QLineEdit;
    m_line->setMaxLength(std::numeric_limits<int>::max());
    m_line->installEventFilter(this);
    connect(m_line, &QLineEdit::editingFinished, this, &ValueEditor::settle);
    return m_line;
}

QWidget* ValueEditor::makeFlags(const InspectorRow& row)
{
    m_flags = new QToolButton;
    m_flags->setPopupMode(QToolButton::InstantPopup);
    m_flags->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_flags->setMenu(new QMenu(m_flags));
    for (const std::string& choice : row.choices) {
        QAction* flag = m_flags->menu()->addAction(withoutMnemonics(toQt(choice)));
        flag->setCheckable(true);
        flag->setData(toQt(choice));
    }
    connect(m_flags->menu(), &QMenu::triggered, this, [this] {
        QStringList on;
        for (const QAction* flag : m_flags->menu()->actions())
            on.append(flag->isChecked() ? QStringList{flag->data().toString()} : QStringList());
        Q_EMIT entered(on.join(u','));
    });
    return m_flags;
}

void ValueEditor::addHelper(QHBoxLayout& layout, const InspectorRow& row)
{
    const ValueType type = row.property.type;
    if (m_line && (type == ValueType::Object || type == ValueType::File)) {
        if (type == ValueType::Object) {
            layout.addWidget(m_target = hintLabel(), 2);
            m_target->setWordWrap(false);
            m_target->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        QToolButton* pick = type == ValueType::Object ? flatButton("bullseye", tr("Pick it on the canvas"))
                                                      : flatButton("folder2-open", tr("Choose a file"));
        pick->setObjectName(QStringLiteral("pick ") + m_line->objectName());
        connect(pick, &QToolButton::clicked, this, &ValueEditor::pickWanted);
        layout.addWidget(pick);
    } else if (m_line && type == ValueType::Color) {
        layout.addWidget(m_swatch = flatButton("palette", tr("Choose a colour")));
        connect(m_swatch, &QToolButton::clicked, this, [this] {
            auto* dialog = new QColorDialog(toQt(Color::parse(m_line->text().toStdString()).value_or(Color())), this);
            dialog->setOption(QColorDialog::ShowAlphaChannel);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this,
                    [this](QColor color) { Q_EMIT entered(color.name(QColor::HexArgb)); });
            dialog->open();
        });
    } else if (row.info && row.info->unit.context && row.component) {
        // Wide enough for the usual units, so that the boxes line up.
        QLabel* unit = hintLabel(translated(row.info->unit));
        unit->setWordWrap(false);
        unit->setMinimumWidth(std::max(8 * fontMetrics().averageCharWidth(), unit->sizeHint().width()));
        layout.addWidget(unit);
    }
}

bool ValueEditor::isHalfTyped() const
{
    return (m_line && m_line->isModified()) || (m_lines && m_lines->document()->isModified());
}

void ValueEditor::settle()
{
    if (!isHalfTyped())
        return;
    m_line ? m_line->setModified(false) : m_lines->document()->setModified(false);
    Q_EMIT entered(m_line ? m_line->text() : m_lines->toPlainText());
}

bool ValueEditor::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool enter = key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    // One click and typing replaces a value, and a second click places the cursor.
    if (m_line && event->type() == QEvent::FocusIn
        && static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, m_line, &QLineEdit::selectAll);
    if (m_line && m_isText && enter && key->modifiers().testFlag(Qt::ShiftModifier)) {
        Q_EMIT entered(m_line->text() + u'\n');
        return true;
    }
    const bool ends = m_lines && enter && key->modifiers().testFlag(Qt::ControlModifier);
    if (ends || (m_lines && event->type() == QEvent::FocusOut))
        settle();
    return ends || QWidget::eventFilter(watched, event);
}

void ValueEditor::display(const InspectorRow& row)
{
    const QString text = row.mixed ? QString() : toQt(row.text());
    const QString placeholder = row.mixed ? tr("various") : QString();
    if (m_summary) {
        m_summary->setText(row.property.type == ValueType::List
                               ? translated(sayCounted("Inspector", "%n item(s)").count(row.property.members.size()))
                               : toQt(row.text()));
    } else if (m_flags) {
        m_flags->setText(withoutMnemonics(text + placeholder));
        for (QAction* flag : m_flags->menu()->actions())
            flag->setChecked(text.split(u',').contains(flag->data().toString()));
    } else if (m_list) {
        m_list->setPlaceholderText(text + placeholder);
        m_list->setCurrentIndex(m_list->findText(text));
    } else if (m_tick) {
        m_tick->setCheckState(row.mixed                           ? Qt::PartiallyChecked
                              : row.property.value == Value(true) ? Qt::Checked
                                                                  : Qt::Unchecked);
        m_tick->setTristate(row.mixed);
    } else if (m_lines) {
        m_lines->setPlaceholderText(placeholder);
        if (m_lines->toPlainText() != text)
            m_lines->setPlainText(text);
        m_lines->document()->setModified(false);
    } else {
        m_line->setPlaceholderText(placeholder);
        if (m_line->text() != text) {
            m_line->setText(text);
            m_line->setCursorPosition(row.property.type == ValueType::File ? static_cast<int>(text.size()) : 0);
        }
    }
    if (const auto* color = std::get_if<Color>(&row.property.value); m_swatch)
        m_swatch->setIcon(color ? icon("square-fill", toQt(*color)) : icon("palette"));
    if (m_target)
        m_target->setText(row.mixed ? QString() : translated(row.remark));
}

} // namespace rehearsal
