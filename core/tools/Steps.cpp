#include "core/edit/Draft.h"
#include "core/tools/CommandReach.h"
#include "core/tools/Picking.h"

namespace rehearsal {

// The members of `Workbench` that make steps, and undo and redo them.
namespace {

Result<> checkUnlocked(const Level& level, std::span<const Command> commands)
{
    std::set<LayerId> layers;
    for (const Command& command : commands) {
        for (const ObjectId id : objectsNamedBy(command)) {
            if (const ObjectPlace* place = level.placeOf(id))
                layers.insert(place->layer);
        }
    }
    Result<> unlocked;
    for (const LayerId layer : layers)
        unlocked = unlocked ? rehearsal::checkUnlocked(level, layer) : unlocked;
    return unlocked;
}

/// All that is made ready on the other thread.
struct Prepared {
    Prepared(const Editor& editor, ObjectIndex before) : draft(editor), index(std::move(before)) {}

    Draft draft;
    ObjectIndex index;
    Rect objectArea;
};

} // namespace

Rect Workbench::reindex(ObjectIndex& index, const Level& level, const ChangeSet& changes)
{
    if (changes.assets || changes.layerTree) {
        index = ObjectIndex(level);
        return {};
    }
    Rect area;
    for (const auto& [id, first] : changes.objectLists)
        area = area.united(index.rebuild(level, *level.findLayer(id), first));
    return area.united(index.update(level, changes.objects));
}

Result<> Workbench::waitFor(Job job)
{
    if (m_waiting)
        return failure(say("Commands", "another edit is still under way"));
    m_waiting = true;
    Result<> ran = aside(std::move(job));
    m_waiting = false;
    return ran;
}

Result<> Workbench::onDraft(const std::function<Result<>(Editor&)>& work, const Then& then)
{
    const auto prepared = std::make_shared<Prepared>(m_editor, m_index);
    const Result<> ran = waitFor([prepared, work] {
        Editor& copy = prepared->draft.editor();
        return work(copy).map(
            [&] { prepared->objectArea = reindex(prepared->index, copy.level(), prepared->draft.changes()); });
    });
    if (!ran)
        return refuse(ran.error());
    Draft& draft = prepared->draft;
    // A view may have loaded a file during the wait.
    if (draft.isOutdated(m_editor))
        return onDraft(work, then);

    m_addedObjects.clear();
    m_addedLayers.clear();
    m_focusBefore = m_focus;
    draft.giveLevelTo(m_editor);
    m_index = prepared->index;
    if (!draft.changes().empty())
        follow(draft.changes(), prepared->objectArea);
    if (then)
        then();
    draft.giveStepsTo(m_editor);
    m_focusBefore.reset();
    return {};
}

Result<> Workbench::run(std::span<const Command> commands, Message label)
{
    return runThen({commands.begin(), commands.end()}, [this] { selectAdded(); }, std::move(label));
}

Result<> Workbench::runThen(std::vector<Command> commands, const Then& select, Message label)
{
    const auto work = [all = Cow(std::move(commands))](Transaction& transaction) {
        return checkUnlocked(transaction.level(), *all).and_then([&] { return transaction.run(*all); });
    };
    return perform(work, select, std::move(label));
}

Result<> Workbench::perform(Work work, const Then& select, Message label)
{
    finishGesture();
    return onDraft(
        [work = std::move(work), label = std::move(label)](Editor& copy) {
            Transaction transaction(copy);
            return work(transaction).map([&] { transaction.commit(label); });
        },
        select);
}

void Workbench::selectAdded()
{
    std::erase_if(m_addedObjects, [this](ObjectId id) { return !level().placeOf(id); });
    std::erase_if(m_addedLayers, [this](LayerId id) { return !level().findLayer(id); });
    if (!m_addedObjects.empty()) {
        select(m_addedObjects);
    } else if (!m_addedLayers.empty()) {
        // A new group comes before the layers that were moved into it.
        enter({m_addedLayers.front()});
        dropObjects();
        m_inspected.reset();
        announceChoice();
    }
}

Focus Workbench::endStep()
{
    ++m_brush.seed;
    return std::exchange(m_focusBefore, std::nullopt).value_or(m_focus);
}

Result<std::vector<Cow<Step>>> Workbench::toggle(std::vector<Cow<Step>> steps, const std::optional<Focus>& focus)
{
    cancelGesture();
    const std::size_t count = level().objects().size();
    const Rect before = selectionBounds();
    const auto toggled = std::make_shared<std::vector<Cow<Step>>>();
    const auto work = [steps = std::move(steps), toggled](Editor& copy) {
        *toggled = steps;
        for (Cow<Step>& step : *toggled)
            copy.toggle(step.edit());
        return Result<>();
    };
    return onDraft(work, [&] { refocus(focus.value_or(m_focus)); }).map([&] {
        const std::size_t now = level().objects().size();
        reveal(m_changedArea.valid() || now == count ? m_changedArea : now < count ? before : selectionBounds());
        return std::move(*toggled);
    });
}

} // namespace rehearsal
