#include "app/panels/InspectorPanel.h"

#include "app/actions/Icons.h"
#include "app/controls/Labels.h"
#include "app/support/Conversions.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace rehearsal {
namespace {

using Kind = InspectorRow::Kind;

constexpr int widestLabel = 170;

QToolButton* flatButton(const char* iconName, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({12, 12});
    button->setAutoRaise(true);
    button->setToolTip(plainTooltip(name));
    button->setAccessibleName(name);
    return button;
}

bool needSameEditor(const InspectorRow& a, const InspectorRow& b)
{
    return a.kind == b.kind && a.lack == b.lack && a.component == b.component && a.info == b.info
           && a.property.name == b.property.name && a.property.type == b.property.type;
}

} // namespace

InspectorPanel::InspectorPanel(QWidget* parent)
    : DocumentPanel(parent)
    , m_addComponent(new QPushButton(tr("Add Component")))
    , m_title(plainLabel())
    , m_refusal(warningLabel())
    , m_scroller(new QScrollArea)
{
    QFont bold = m_title->font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_refusal->setObjectName("refusal");
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &InspectorPanel::refresh);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 4, 6);
    m_addComponent->setObjectName("addComponent");
    m_addComponent->setFocusPolicy(Qt::TabFocus);
    m_addComponent->setMenu(new QMenu(m_addComponent));
    m_addComponent->menu()->setToolTipsVisible(true);
    connect(m_addComponent->menu(), &QMenu::aboutToShow, this, [this] { listComponents(*m_addComponent->menu()); });
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_addComponent);
    layout->addLayout(top);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_refusal);
    layout->addLayout(makeAdder());
}

QLayout* InspectorPanel::makeAdder()
{
    auto* name = new QLineEdit;
    name->setObjectName("newProperty");
    name->setPlaceholderText(tr("New property"));
    name->setAccessibleName(name->placeholderText());
    auto* type = new QComboBox;
    type->setAccessibleName(tr("Type of the new property"));
    for (const std::string_view typeName : std::span(valueTypeNames).first(static_cast<int>(ValueType::Class)))
        type->addItem(toQt(typeName));
    QToolButton* button = flatButton("plus-lg", tr("Add the property"));

    const auto add = [this, name, type] {
        const std::string text = name->text().trimmed().toStdString();
        name->clear();
        const auto isIt = [&](const InspectorRow& row) {
            return row.kind != Kind::Field && row.kind != Kind::Card && row.property.name == text;
        };
        if (std::ranges::none_of(m_rows, isIt))
            run(commandToAdd(text, static_cast<ValueType>(type->currentIndex()), m_subject));
        if (text.empty())
            return;
        refresh();
        if (const auto row = std::ranges::find_if(m_rows, isIt); row != m_rows.end()) {
            ValueEditor* editor = m_editors[row - m_rows.begin()];
            editor->setFocus(Qt::TabFocusReason);
            QTimer::singleShot(0, editor, [this, editor] { m_scroller->ensureWidgetVisible(editor); });
        }
    };
    connect(name, &QLineEdit::returnPressed, this, add);
    connect(button, &QToolButton::clicked, this, add);

    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(type);
    row->addWidget(button);
    return row;
}

void InspectorPanel::showDocument()
{
    refresh();
    if (!document())
        return;
    connect(document(), &Document::choiceChanged, this, [this] { m_soon.start(); });
    connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.cells.empty())
            m_soon.start();
    });
}

QString InspectorPanel::title() const
{
    const Level& level = document()->level();
    if (const auto* id = std::get_if<LayerId>(&m_subject))
        return level.findLayer(*id) ? tr("%1 (layer)").arg(toQt(level.findLayer(*id)->name))
                                    : tr("The level has no layers");
    const auto& ids = std::get<ObjectIds>(m_subject);
    if (ids.size() > 1)
        return translated(sayCounted("Inspector", "%n object(s)").count(ids.size()));
    const QString name = toQt(level.resolve(*level.findObject(ids[0])).name);
    return name.isEmpty() ? tr("Object %1").arg(number(ids[0]))
                          : tr("%1 (object %2)").arg(name, QString::number(number(ids[0])));
}

void InspectorPanel::refresh()
{
    m_soon.stop();
    m_refusal->hide();
    m_subject = document() ? document()->bench().subject() : Subject();
    std::vector<InspectorRow> rows =
        document() ? inspect(document()->level(), m_subject, document()->folder(), document()->store().files())
                   : std::vector<InspectorRow>();
    m_addComponent->setVisible(!rows.empty() && std::holds_alternative<ObjectIds>(m_subject));
    const bool sameEditors = std::ranges::equal(rows, m_rows, needSameEditor);
    m_rows = std::move(rows);
    if (!sameEditors)
        rebuild();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (m_editors[index])
            m_editors[index]->display(m_rows[index]);
    }
    m_title->setText(document() ? title() : QString());
}

void InspectorPanel::rebuild()
{
    const auto focused =
        std::ranges::find_if(m_editors, [](const QWidget* editor) { return editor && editor->hasFocus(); });
    const auto focusedRow = focused == m_editors.end() ? -1 : focused - m_editors.begin();
    for (const ValueEditor* editor : m_scroller->findChildren<ValueEditor*>())
        editor->disconnect(this);
    m_editors.clear();

    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, 4);
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        addRow(*grid, index);
    grid->setRowStretch(grid->rowCount(), 1);
    m_scroller->setWidget(form);
    form->show();
    if (focusedRow >= 0 && focusedRow < std::ssize(m_editors) && m_editors[focusedRow])
        m_editors[focusedRow]->setFocus();
}

void InspectorPanel::listComponents(QMenu& menu)
{
    menu.clear();
    for (const ComponentInfo& component : allComponents()) {
        QAction* add = menu.addAction(toQt(component.name), this, [this, &component] {
            run(commandToAdd(component, document()->level(), std::get<ObjectIds>(m_subject)));
        });
        add->setToolTip(plainTooltip(translated(component.help)));
        add->setEnabled(std::ranges::none_of(m_rows, [&](const InspectorRow& row) {
            return row.kind == Kind::Card && row.component == &component && !row.mixed;
        }));
    }
}

/// For a card, or for the properties that are on none.
void InspectorPanel::addHeading(QGridLayout& grid, const InspectorRow& row)
{
    auto* band = new QFrame;
    band->setBackgroundRole(QPalette::Button);
    band->setAutoFillBackground(true);
    QLabel* heading = plainLabel(row.component ? translated(row.label()) : tr("Properties"));
    heading->setFont(m_title->font());
    heading->setMargin(3);
    auto* layout = new QHBoxLayout(band);
    layout->setContentsMargins(3, 0, 0, 0);
    layout->addWidget(heading, 1);
    if (row.component) {
        band->setToolTip(plainTooltip(translated(row.component->help)));
        QToolButton* remove = flatButton("trash", tr("Remove %1").arg(heading->text()));
        remove->setObjectName(QStringLiteral("remove") + heading->text());
        connect(remove, &QToolButton::clicked, this,
                [this, name = row.property.name] { run(RemoveComponent{std::get<ObjectIds>(m_subject), name}); });
        layout->addWidget(remove);
    }
    grid.setRowMinimumHeight(grid.rowCount(), 6);
    grid.addWidget(band, grid.rowCount(), 0, 1, 3);
    if (!row.lack.empty()) {
        QLabel* lack = warningLabel();
        lack->setObjectName("lack");
        lack->setText(translated(row.lack));
        grid.addWidget(lack, grid.rowCount(), 0, 1, 3);
    }
}

void InspectorPanel::addRow(QGridLayout& grid, std::size_t index)
{
    const InspectorRow& row = m_rows[index];
    if (row.kind != Kind::Field
        && (m_rows[index - 1].kind == Kind::Field || m_rows[index - 1].component != row.component))
        addHeading(grid, row);
    if (row.kind == Kind::Card) {
        m_editors.push_back(nullptr);
        return;
    }
    const int line = grid.rowCount();
    const QString name = translated(row.label());
    const bool inherited = row.kind == Kind::InheritedProperty;
    const QString shown = fontMetrics().elidedText(name, Qt::ElideMiddle, widestLabel);
    QLabel* label = inherited ? hintLabel(shown) : plainLabel(shown);
    label->setWordWrap(false);
    label->setToolTip(
        plainTooltip(inherited ? tr("%1 is not set here: it is the default, or comes from the prefab, tile or class")
                                     .arg(toQt(row.property.name))
                               : toQt(row.property.name)));
    grid.addWidget(label, line, 0);

    auto* editor = m_editors.emplace_back(new ValueEditor(row));
    connect(editor, &ValueEditor::entered, this, [this, index](const QString& text) {
        m_editors[index]->display(m_rows[index]);
        run(commandFor(m_rows[index], m_subject, text.toStdString(), document()->folder()));
    });
    grid.addWidget(editor, line, 1);

    if (row.kind == Kind::Property) {
        QToolButton* remove = flatButton("x-lg", tr("Remove %1").arg(name));
        connect(remove, &QToolButton::clicked, this,
                [this, property = row.property.name] { run(RemoveProperty{m_subject, property}); });
        grid.addWidget(remove, line, 2);
    }
}

void InspectorPanel::run(const Result<Command>& command)
{
    const Result<> ran = command.and_then([this](const Command& valid) { return document()->bench().run(valid); });
    m_refusal->setText(ran ? QString() : translated(ran.error()));
    m_refusal->setHidden(ran.has_value());
}

} // namespace rehearsal
