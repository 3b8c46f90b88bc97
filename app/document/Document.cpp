#include "app/document/Document.h"

#include "app/support/Conversions.h"
#include "core/edit/commands/Checks.h"

#include <QDir>

namespace rehearsal {
namespace {

/// The one adapter between core's steps and Qt's undo stack.
class StepCommand final : public QUndoCommand {
public:
    StepCommand(Workbench& bench, Step step)
        : QUndoCommand(label(step))
        , m_bench(bench)
        , m_step(std::move(step))
        , m_before(bench.takeFocusBefore())
        , m_after(bench.focus())
    {}

    void undo() override { m_bench.toggle(m_step, m_before); }

    void redo() override
    {
        // The stack redoes a command as it takes it, and the step is done by then.
        if (std::exchange(m_pushed, true))
            m_bench.toggle(m_step, m_after);
    }

private:
    /// Qt shows the part before a line break in its history, and the part after it in menus.
    static QString label(const Step& step)
    {
        const QString text = translated(step.label).simplified();
        return text + u'\n' + withoutMnemonics(text);
    }

    Workbench& m_bench;
    Step m_step;
    Focus m_before;
    Focus m_after;
    bool m_pushed = false;
};

} // namespace

Result<std::unique_ptr<Document>> Document::open(const QString& path, const Files& files)
{
    auto store = std::make_unique<LevelStore>(files);
    Result<Level> level = store->open(path.toStdString());
    if (!level)
        return failure(level.error());
    return std::make_unique<Document>(std::move(store), std::move(*level));
}

Result<std::unique_ptr<Document>> Document::create(const NewLevel& wanted, int number, const Files& files)
{
    if (CellRect{0, 0, wanted.size.x, wanted.size.y}.area() * 2 > limits::cells)
        return failure(tooManyCells());
    const QString name = number > 1 ? tr("Untitled %1").arg(number) : tr("Untitled");
    auto store = std::make_unique<LevelStore>(files);
    // A folder to itself keeps its new prefabs and tilesets apart from those of other new levels.
    return store
        ->create(newMap(wanted, std::string(stockFolder)),
                 ":/untitled-" + std::to_string(number) + '/' + name.toStdString() + ".tmx")
        .map([&](Level level) { return std::make_unique<Document>(std::move(store), std::move(level)); });
}

Document::Document(std::unique_ptr<LevelStore> store, Level level, std::shared_ptr<ImageStore> images)
    : m_store(std::move(store))
    , m_editor(std::move(level), *m_store)
    , m_bench(m_editor)
    , m_images(std::move(images))
{
    m_editor.onStep = [this](Step step) { m_undoStack.push(new StepCommand(m_bench, std::move(step))); };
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

void Document::forgetPictures()
{
    m_images->forgetAll();
    m_bench.onChange({.assets = true});
}

std::vector<std::string> Document::prefabs()
{
    const auto loads = [this](const std::string& path) {
        return m_editor.load(FileRef::to(path, level().folder()), FileRole::Prefab).has_value();
    };
    for (const std::string& file : filesIn(folder(), {".tx", ".tj"}))
        loads(m_store->knownAs(file));
    std::vector<std::string> paths;
    for (const QString& name : QDir(toQt(stockFolder)).entryList({QStringLiteral("*.tx")}, QDir::Files, QDir::Name)) {
        const std::string stock = std::string(stockFolder) + '/' + name.toStdString();
        // The level's own copy comes first, since the user may have changed it.
        const std::string copy = level().folder() + '/' + fileNameOf(stockFolder) + '/' + name.toStdString();
        if (const bool own = !level().assets().prefabs.contains(stock) && m_store->files().exists(copy) && loads(copy);
            own || loads(stock))
            paths.push_back(own ? copy : stock);
    }
    std::vector<std::string> own;
    for (const auto& [path, prefab] : level().assets().prefabs) {
        if (std::ranges::count(paths, path) == 0)
            own.push_back(path);
    }
    paths.insert(paths.begin(), own.begin(), own.end());
    return paths;
}

Result<> Document::save(const SavePlan& plan, std::span<const OutputFile> others)
{
    return writePlan(plan, others).map([&] {
        m_store->markSaved(plan);
        m_undoStack.setClean();
        Q_EMIT titleChanged();
    });
}

} // namespace rehearsal
