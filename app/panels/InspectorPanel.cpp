#include "app/panels/InspectorPanel.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "app/support/QueuedCall.h"
#include "core/tools/InspectorCommands.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace rehearsal {

InspectorPanel::InspectorPanel(const Actions& actions, Prompts& prompts, QWidget* parent)
    : DocumentPanel(parent)
    , m_prompts(prompts)
    , m_addComponent(new QPushButton(icon("plus-lg"), tr("Component")))
    , m_prefabBar(actionBar(actions, {}))
    , m_types(new QComboBox)
    , m_title(boldLabel())
    , m_scroller(new QScrollArea)
    , m_comparison(queuedCall(this, &InspectorPanel::showComparison))
{
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &InspectorPanel::refresh);

    m_addComponent->setObjectName("addComponent");
    m_addComponent->setAccessibleName(tr("Add Component"));
    m_addComponent->setFocusPolicy(Qt::TabFocus);
    m_addComponent->setMenu(new QMenu(m_addComponent));
    m_addComponent->menu()->setToolTipsVisible(true);
    connect(m_addComponent->menu(), &QMenu::aboutToShow, this, [this] { listComponents(*m_addComponent->menu()); });
    actions.addTo(*m_prefabBar, {"tool.route"});
    addMenuButton(*m_prefabBar, actions, "box", tr("Prefab"),
                  {"prefab.make", "prefab.apply", "prefab.reset", "prefab.detach"});

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_prefabBar);
    top->addWidget(m_addComponent);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_scroller, 1);
    layout->addLayout(makeAdder());
}

QLayout* InspectorPanel::makeAdder()
{
    auto* name = new QLineEdit;
    name->setObjectName("newProperty");
    name->setPlaceholderText(tr("New property"));
    name->setAccessibleName(name->placeholderText());
    m_types->setObjectName("newPropertyType");
    m_types->setAccessibleName(tr("Type of the new property"));
    QToolButton* button = flatButton("plus-lg", tr("Add the property"));
    const auto add = [this, name] {
        const std::string text = name->text().trimmed().toStdString();
        name->clear();
        addProperty(text, m_types->currentIndex());
    };
    connect(name, &QLineEdit::returnPressed, this, add);
    connect(button, &QToolButton::clicked, this, add);

    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(m_types);
    row->addWidget(button);
    return row;
}

void InspectorPanel::addProperty(const std::string& name, int blank)
{
    if (std::ranges::count(m_rows, MemberPath{name}, &InspectorRow::path) == 0)
        run(commandToAdd(name, m_blanks[blank], m_subject));
    if (!name.empty())
        edit(name);
}

void InspectorPanel::edit(const std::string& name)
{
    refresh();
    // From the end, so that a property comes before a field of the same name.
    for (std::size_t row = m_rows.size(); row-- > 0;) {
        if (ValueEditor* editor = m_form->editorAt(row);
            editor && m_rows[row].kind != InspectorRow::Kind::Member && m_rows[row].property.name == name) {
            editor->setFocus(Qt::TabFocusReason);
            if (auto* lines = qobject_cast<QPlainTextEdit*>(editor->focusProxy()))
                lines->selectAll();
            QTimer::singleShot(0, editor, [this, editor] { m_scroller->ensureWidgetVisible(editor); });
            return;
        }
    }
}

void InspectorPanel::settle()
{
    for (ValueEditor* editor : findChildren<ValueEditor*>())
        editor->settle();
}

void InspectorPanel::showDocument()
{
    m_blanks = blankProperties(document() ? document()->level().assets().types : PropertyTypes());
    m_types->clear();
    for (const Property& blank : m_blanks)
        m_types->addItem(toQt(typeNameOf(blank)));
    m_rows.clear();
    rebuild();
    refresh();
    if (!document())
        return;
    connect(document(), &Document::choiceChanged, this, [this] { m_soon.start(); });
    connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (!changes.onlyCells())
            m_soon.start();
    });
}

QString InspectorPanel::title() const
{
    if (m_rows.empty())
        return tr("Nothing to show");
    QString name = translated(nameOf(document()->level(), m_subject));
    if (const auto* ids = std::get_if<ObjectIds>(&m_subject);
        ids && ids->size() == 1 && !document()->level().resolve(ids->front()).name.empty())
        return tr("%1 (object %2)").arg(name, QString::number(number(ids->front())));
    if (std::holds_alternative<LayerId>(m_subject))
        return tr("%1 (layer)").arg(name);
    return std::holds_alternative<TilesetId>(m_subject) ? tr("%1 (tileset)").arg(name) : name;
}

std::vector<InspectorRow> InspectorPanel::rowsNow()
{
    m_comparison.cancel();
    if (!document())
        return {};
    const Files& files = document()->store().files();
    int leftAtOnce = 200;
    std::vector<InspectorRow> rows =
        inspect(document()->level(), m_subject, document()->folder(), files, [&] { return leftAtOnce-- > 0; });
    if (leftAtOnce < 0)
        m_comparison.start([level = document()->level(), subject = m_subject, folder = document()->folder(), &files](
                               const StillWanted& wanted) { return inspect(level, subject, folder, files, wanted); });
    return rows;
}

void InspectorPanel::showComparison()
{
    const std::optional<std::vector<InspectorRow>> rows = m_comparison.take();
    if (!rows || !InspectorForm::suitsBoth(*rows, m_rows))
        return;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        m_rows[row].mixed = (*rows)[row].mixed;
        if (ValueEditor* editor = m_form->editorAt(row); editor && m_rows[row].mixed && !editor->isHalfTyped())
            editor->display(m_rows[row]);
    }
}

void InspectorPanel::runOnSettled(std::size_t row, const std::function<Result<Command>(const InspectorRow&)>& command)
{
    settle();
    const std::vector<InspectorRow> rows = rowsNow();
    if (InspectorForm::suitsBoth(rows, m_rows))
        run(command(rows[row]), row);
}

void InspectorPanel::refresh()
{
    m_soon.stop();
    // What takes no focus can change the subject while a value is half typed.
    if (document() && !m_rows.empty() && document()->bench().subject() != m_subject)
        settle();
    m_subject = document() ? document()->bench().subject() : Subject();
    std::vector<InspectorRow> rows = rowsNow();
    const bool objects = !rows.empty() && std::holds_alternative<ObjectIds>(m_subject);
    m_addComponent->setVisible(objects);
    m_prefabBar->setVisible(objects);
    const bool suits = InspectorForm::suitsBoth(rows, m_rows);
    m_rows = std::move(rows);
    if (!suits)
        rebuild();
    m_form->refuse(0, {});
    m_form->display(m_rows);
    m_title->setText(document() ? title() : QString());
}

void InspectorPanel::rebuild()
{
    const QWidget* focused = m_form ? m_form->focusWidget() : nullptr;
    const QString focusedName = focused && focused->hasFocus() ? focused->objectName() : QString();
    const int scrolled = m_scroller->verticalScrollBar()->value();
    if (m_form)
        m_form->disconnect(this);
    m_form = new InspectorForm(m_rows, m_blanks);
    connect(m_form, &InspectorForm::entered, this, [this](std::size_t row, const QString& text) {
        m_form->editorAt(row)->display(m_rows[row]);
        run(commandFor(m_rows[row], m_subject, text.toStdString(), document()->folder()), row);
    });
    connect(m_form, &InspectorForm::pickWanted, this, &InspectorPanel::pick);
    connect(m_form, &InspectorForm::clearWanted, this,
            [this](std::size_t row) { run(commandToClear(m_rows[row], m_subject), row); });
    connect(m_form, &InspectorForm::applyWanted, this, [this](std::size_t row) {
        runOnSettled(row, [this](const InspectorRow& now) {
            return ApplyToPrefab{std::get<ObjectIds>(m_subject).front(), overrideOf(now)};
        });
    });
    connect(m_form, &InspectorForm::appendWanted, this, [this](std::size_t row, const Property& blank) {
        runOnSettled(row, [&](const InspectorRow& now) { return commandToAppend(now, blank, m_subject); });
    });
    m_scroller->setWidget(m_form);
    m_form->show();
    m_scroller->verticalScrollBar()->setValue(scrolled);
    if (QWidget* again = focusedName.isEmpty() ? nullptr : m_form->findChild<QWidget*>(focusedName))
        again->setFocus();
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
            return row.kind == InspectorRow::Kind::Card && row.component == &component && !row.mixed;
        }));
    }
}

void InspectorPanel::pick(std::size_t row)
{
    const auto setting = [shown = m_rows[row], subject = m_subject, folder = document()->folder()](
                             const std::string& text) { return commandFor(shown, subject, text, folder); };
    if (m_rows[row].property.type == ValueType::Object) {
        document()->bench().pickLink(
            [setting](ObjectId target) { return setting(formatValue(target)).value_or(Command()); });
        Q_EMIT document()->canvasWanted();
        return;
    }
    const QStringList paths = m_prompts.askFiles(translated(m_rows[row].label()),
                                                 document()->isUnplaced() ? QString() : toQt(document()->folder()), {});
    if (!paths.isEmpty())
        run(setting(FileRef::to(realPath(paths[0].toStdString()), document()->folder()).spelling()), row);
}

void InspectorPanel::run(const Result<Command>& command, std::size_t row)
{
    const Result<> ran = command.and_then([this](const Command& valid) { return document()->bench().run(valid); });
    QWidget* refusal = m_form->refuse(row, ran ? QString() : translated(ran.error()));
    if (!ran)
        QTimer::singleShot(0, refusal, [this, refusal] { m_scroller->ensureWidgetVisible(refusal); });
}

} // namespace rehearsal
