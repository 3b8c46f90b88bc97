#include "app/panels/ValueEditor.h"

#include "app/controls/Labels.h"
#include "app/support/Conversions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QWheelEvent>

namespace rehearsal {

namespace {

/// Scrolling past it does not change its value.
class SteadyList final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

ValueEditor::ValueEditor(const InspectorRow& row, QWidget* parent) : QWidget(parent)
{
    QWidget* editor = nullptr;
    if (!row.choices().empty()) {
        editor = m_list = new SteadyList;
        m_list->setFocusPolicy(Qt::StrongFocus);
        for (const std::string_view choice : row.choices())
            m_list->addItem(toQt(choice));
        connect(m_list, &QComboBox::textActivated, this, &ValueEditor::entered);
    } else if (row.property.type == ValueType::Bool) {
        editor = m_tick = new QCheckBox;
        connect(m_tick, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT entered(toQt(formatValue(on))); });
    } else {
        editor = m_line = new QLineEdit;
        m_line->setMaxLength(std::numeric_limits<int>::max());
        m_line->setReadOnly(!row.editable());
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (!m_line->isModified())
                return;
            m_line->setModified(false);
            Q_EMIT entered(m_line->text());
        });
    }
    editor->setObjectName(toQt(row.property.name));
    editor->setAccessibleName(translated(row.label()));
    setFocusProxy(editor);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(editor, 1);
    if (row.info && row.info->unit.context) {
        // Wide enough for the usual units, so that the boxes line up.
        QLabel* unit = hintLabel(translated(row.info->unit));
        unit->setMinimumWidth(8 * fontMetrics().averageCharWidth());
        layout->addWidget(unit);
    }
    if (row.info && row.component && row.info->type == ValueType::Float)
        setToolTip(plainTooltip(tr("%1 (from %2 to %3)")
                                    .arg(translated(row.info->help), toQt(formatNumber(row.info->minimum)),
                                         toQt(formatNumber(row.info->maximum)))));
    else if (row.info)
        setToolTip(plainTooltip(translated(row.info->help)));
}

ValueEditor::~ValueEditor()
{
    // The box loses the focus while QWidget is destroyed, which would call into what is already gone.
    if (m_line)
        m_line->disconnect(this);
}

void ValueEditor::display(const InspectorRow& row)
{
    const QString text = row.mixed ? QString() : toQt(row.text());
    if (m_list) {
        m_list->setCurrentIndex(m_list->findText(text));
    } else if (m_tick) {
        m_tick->setCheckState(row.mixed                           ? Qt::PartiallyChecked
                              : row.property.value == Value(true) ? Qt::Checked
                                                                  : Qt::Unchecked);
        m_tick->setTristate(row.mixed);
    } else {
        m_line->setPlaceholderText(row.mixed ? tr("various") : QString());
        m_line->setText(text);
        m_line->setCursorPosition(row.property.type == ValueType::File ? static_cast<int>(text.size()) : 0);
    }
}

} // namespace rehearsal
