#include "app/document/Document.h"

#include "app/support/Conversions.h"
#include "core/edit/commands/Checks.h"

#include <QRandomGenerator>
#include <QSignalBlocker>

namespace rehearsal {
namespace {

Result<std::unique_ptr<Document>> load(const QString& path, const Files& files, Waiter& waiter,
                                       std::function<Result<Level>(LevelStore&)> read)
{
    const auto store = std::make_shared<LevelStore>(files);
    return waiter.run(Document::opening(path), [store, read = std::move(read)] { return read(*store); })
        .map([&](Level level) {
            return std::make_unique<Document>(std::make_unique<LevelStore>(*store), std::move(level));
        });
}

} // namespace

/// The one adapter between core's steps and Qt's undo stack, which keeps their order, their names and which one is
/// saved. Its `undo` and `redo` cannot be cancelled, so `goTo` changes the level first and moves the stack after.
class Document::StepCommand final : public QUndoCommand {
public:
    /// A step from an earlier day has no selections.
    explicit StepCommand(Cow<Step> made, std::optional<Focus> from = {}, std::optional<Focus> to = {})
        : QUndoCommand(label(*made))
        , step(std::move(made))
        , before(std::move(from))
        , after(std::move(to))
    {}
    StepCommand(const StepCommand&) = delete;
    StepCommand& operator=(const StepCommand&) = delete;
    ~StepCommand() override { replaceStep({}); }

    /// The old one may be the last to hold very many objects.
    void replaceStep(Cow<Step> other) { discard(std::make_shared<Cow<Step>>(std::exchange(step, std::move(other)))); }

    Cow<Step> step;
    std::optional<Focus> before;
    std::optional<Focus> after;

private:
    /// Qt shows the part before a line break in its history, and the part after it in menus.
    static QString label(const Step& step)
    {
        const QString text = translated(step.label).simplified();
        return text + u'\n' + withoutMnemonics(text);
    }
};

Result<std::unique_ptr<Document>> Document::open(const QString& path, Result<std::string> bytes, const Files& files,
                                                 Waiter& waiter)
{
    return load(path, files, waiter, [path, bytes = std::move(bytes)](LevelStore& store) mutable {
        return store.open(path.toStdString(), std::move(bytes));
    });
}

QString Document::opening(const QString& path)
{
    return tr("Opening %1…").arg(toQt(fileNameOf(path.toStdString())));
}

std::string Document::unplacedPath(const QString& name)
{
    // A folder to itself keeps its new prefabs and tilesets apart from those of other new levels.
    return (QStringLiteral(":/untitled-%1/").arg(QRandomGenerator::global()->generate64(), 0, 36) + name).toStdString();
}

Result<std::unique_ptr<Document>> Document::create(const NewLevel& wanted, const QString& name, const Files& files,
                                                   Waiter& waiter)
{
    if (CellRect{0, 0, wanted.size.x, wanted.size.y}.area() * 2 > limits::cells)
        return failure(tooManyCells());

    return load(name, files, waiter, [wanted, name](LevelStore& store) {
        return store.create(newMap(wanted, std::string(stockFolder)), unplacedPath(name));
    });
}

Document::Document(std::unique_ptr<LevelStore> store, Level level, std::shared_ptr<ImageStore> images)
    : m_store(std::move(store))
    , m_editor(std::move(level), *m_store)
    , m_bench(m_editor)
    , m_images(std::move(images))
{
    m_editor.onDeed = [this](Deed deed) { m_deed = std::move(deed); };
    m_editor.onStep = [this](Step step) {
        const Focus before = m_bench.endStep();

        Q_EMIT stepMade(std::exchange(m_deed, {}), before);
        m_undoStack.push(new StepCommand(Cow(std::move(step)), before, m_bench.focus()));
    };
    m_bench.onChange = [this](const ChangeSet& changes) {
        if (changes.assets)
            m_painter.tiles().clear();
        Q_EMIT changed(changes);
    };
    m_bench.onReveal = [this](const Rect& area) { Q_EMIT revealed(area); };
    m_bench.onMenu = [this](const ObjectIds& stack) { Q_EMIT menuWanted(stack); };
    m_bench.onOpen = [this](ObjectId id) { Q_EMIT objectOpened(id); };
    m_bench.onChoice = [this] { Q_EMIT choiceChanged(); };
    m_bench.onRefusal = [this](const Error& error) { Q_EMIT refused(translated(error)); };
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::stepped);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::titleChanged);
    showSavedPictures();
}

Document::~Document()
{
    // The stack signals as it dies, when the rest of the document already has.
    m_undoStack.disconnect(this);
}

QString Document::path() const
{
    return toQt(m_store->path());
}

QString Document::name() const
{
    return toQt(fileNameOf(m_store->path()));
}

Document::StepCommand& Document::commandAt(int index) const
{
    // The stack only lends its commands as constant.
    return const_cast<StepCommand&>(static_cast<const StepCommand&>(*m_undoStack.command(index)));
}

bool Document::goTo(int steps)
{
    const int from = m_undoStack.index();
    const int to = std::clamp(steps, 0, m_undoStack.count());
    if (from == to)
        return true;
    std::vector<StepCommand*> passed;
    for (int index = from; index != to;)
        passed.push_back(&commandAt(index < to ? index++ : --index));
    std::vector<Cow<Step>> held;
    std::ranges::transform(passed, std::back_inserter(held), &StepCommand::step);

    Result<std::vector<Cow<Step>>> toggled =
        m_bench.toggle(std::move(held), from < to ? passed.back()->after : passed.back()->before);
    if (!toggled)
        return false;
    for (std::size_t index = 0; index < passed.size(); ++index)
        passed[index]->replaceStep(std::move((*toggled)[index]));
    m_undoStack.setIndex(to);
    return true;
}

std::optional<std::size_t> Document::savedSteps() const
{
    return m_undoStack.cleanIndex() < 0 ? std::nullopt : std::optional<std::size_t>(m_undoStack.cleanIndex());
}

std::size_t Document::weightOfPast() const
{
    std::size_t weight = 0;
    for (int index = 0; index < m_undoStack.count(); ++index)
        weight += commandAt(index).step->weight;
    return weight;
}

Past Document::past() const
{
    Past past{.done = static_cast<std::size_t>(m_undoStack.index()), .saved = savedSteps()};
    for (int index = 0; index < m_undoStack.count(); ++index)
        past.steps.push_back(commandAt(index).step);
    return past;
}

void Document::setPast(Past past)
{
    m_forgotten += m_undoStack.index() - static_cast<int>(past.done);
    {
        const QSignalBlocker quiet(m_undoStack);
        m_undoStack.clear();
        for (Cow<Step>& step : past.steps)
            m_undoStack.push(new StepCommand(std::move(step)));
        m_undoStack.setIndex(static_cast<int>(past.saved.value_or(0)));
        past.saved ? m_undoStack.setClean() : m_undoStack.resetClean();
        m_undoStack.setIndex(static_cast<int>(past.done));
    }
    Q_EMIT m_undoStack.indexChanged(m_undoStack.index());
    Q_EMIT m_undoStack.cleanChanged(m_undoStack.isClean());
}

void Document::setLocked(bool locked)
{
    m_modifiedWhenLocked = isModified();
    m_editor.setLocked(locked);
    Q_EMIT titleChanged();
}

void Document::noteDisk(bool holdsAll)
{
    holdsAll ? m_undoStack.setClean() : m_undoStack.resetClean();
    showSavedPictures();
    Q_EMIT diskChanged();
    Q_EMIT titleChanged();
}

/// The copy of a stock picture beside the level is the user's to paint on.
void Document::showSavedPictures()
{
    for (const auto& [known, home] : m_store->disk().homes) {
        if (isStock(known) && m_store->files().exists(home))
            m_images->redirect(known, home);
    }
}

Rect Document::areaOfCells(const ChangeSet& changes, std::optional<Vec2> viewCentre)
{
    Rect area;
    for (const auto& [layer, cells] : changes.cells) {
        const Vec2 shift = styledLayer(level().map(), layer).value_or(StyledLayer()).shift(level().map(), viewCentre);
        area = area.united(level().grid().boundsOf(cells).grown(m_painter.tiles().reach(level()).size()).moved(shift));
    }
    return area;
}

void Document::setOverlay(Overlay overlay)
{
    m_overlay = std::move(overlay);
    Q_EMIT overlayChanged();
}

void Document::showPictures(ImageStore& fresh)
{
    m_images->copyFrom(fresh);
    m_bench.onChange({.assets = true});
}

Result<> Document::save(const SavePlan& plan, const std::function<Result<>()>& write)
{
    Q_EMIT aboutToSave(plan);
    return write().map([&] {
        m_store->markSaved(plan);
        noteDisk(true);
    });
}

} // namespace rehearsal
