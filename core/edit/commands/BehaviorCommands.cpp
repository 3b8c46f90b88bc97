#include "core/edit/commands/BehaviorEdits.h"
#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/formats/BehaviorFile.h"
#include "core/sim/components/Component.h"

namespace rehearsal {

// The commands on whole behaviours and on what they declare. StateCommands.cpp has the rest.
namespace {

using Variable = std::pair<std::string, double>;

/// Makes a new file of a text, for objects to run. Returns its path.
Result<std::string> giveBehavior(Transaction& transaction, const ObjectIds& ids, const std::string& name,
                                 const std::function<Result<std::string>(const ResolvedObject&)>& textFor)
{
    const Level& level = transaction.level();
    if (ids.empty())
        return failure(say("Commands", "a behaviour needs an object to run it"));
    return existing(level, ids)
        .and_then([&](const ObjectIds& /*ids*/) { return checkText(name); })
        .and_then([&] { return textFor(level.resolve(ids[0])); })
        .and_then([&](std::string text) {
            const ResolvedObject first = level.resolve(ids[0]);
            const std::string stem = asciiLower(first.name.empty() ? first.className : first.name);
            const std::string path = newFilePath(transaction, name.empty() ? stem : name, behaviorExtension);
            transaction.apply(SwapBehaviorFile{path, Cow(std::move(text))});
            changeObjects(transaction, *existing(level, ids), [&](Object& object) {
                object.properties.set({"Brain.behavior", ValueType::File, FileRef::to(path, level.folder())});
                if (!hasComponent(level.resolve(object), Brain::name))
                    object.properties.set({std::string(Brain::name), ValueType::Bool, true});
            });
            return Result<std::string>(path);
        });
}

} // namespace

Result<Message> NewBehavior::perform(Transaction& transaction) const
{
    return giveBehavior(transaction, ids, name,
                        [](const ResolvedObject& /*first*/) { return Result<std::string>(emptyBehaviorText()); })
        .map([](const std::string& path) { return say("Commands", "New Behaviour %1").arg(stemOf(path)); });
}

Result<Message> MakeBehaviorUnique::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    const auto copy = [&](const ResolvedObject& first) -> Result<std::string> {
        const std::string path = behaviorOf(first).target();
        if (path.empty())
            return failure(say("Commands", "%1 has no behaviour").arg(nameOf(level, ObjectIds{ids[0]})));
        return behaviorText(path, level.assets(), transaction.store().files()).and_then([&](const std::string& text) {
            return readBehavior(text, path).map([&](const Behavior& /*whole*/) {
                return movedBehavior(text, path, level.folder());
            });
        });
    };
    return giveBehavior(transaction, ids, name, copy).map([](const std::string& path) {
        return say("Commands", "Make Behaviour %1 Unique").arg(stemOf(path));
    });
}

Result<Message> SetParameter::perform(Transaction& transaction) const
{
    return changeBehavior(transaction, behavior, [&](Behavior& edited) {
        return checkName(parameter.name).map([&] {
            const auto old = std::ranges::find(edited.parameters, parameter.name, &Parameter::name);
            (old == edited.parameters.end() ? edited.parameters.emplace_back() : *old) = parameter;
            return say("Commands", "Set Parameter %1").arg(parameter.name);
        });
    });
}

Result<Message> SetVariable::perform(Transaction& transaction) const
{
    return changeBehavior(transaction, behavior, [&](Behavior& edited) {
        return checkName(name).map([&] {
            const auto old = std::ranges::find(edited.variables, name, &Variable::first);
            (old == edited.variables.end() ? edited.variables.emplace_back() : *old) = {name, value};
            return say("Commands", "Set Variable %1").arg(name);
        });
    });
}

Result<Message> RemoveDeclaration::perform(Transaction& transaction) const
{
    return changeBehavior(transaction, behavior, [&](Behavior& edited) -> Result<Message> {
        const std::size_t removed =
            kind == Kind::Parameter
                ? std::erase_if(edited.parameters, [&](const Parameter& each) { return each.name == name; })
                : std::erase_if(edited.variables, [&](const Variable& each) { return each.first == name; });
        if (removed == 0)
            return failure(say("Commands", "\"%1\" is not declared").arg(name));
        return say("Commands", "Delete %1").arg(name);
    });
}

} // namespace rehearsal
