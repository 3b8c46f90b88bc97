#include "core/edit/commands/BehaviorEdits.h"

#include "core/behavior/Structure.h"
#include "core/edit/commands/Checks.h"
#include "core/formats/BehaviorFile.h"
#include "core/sim/brain/Machine.h"

#include <ranges>

namespace rehearsal {
namespace {

Result<> checkNoWorse(const Behavior& old, const Behavior& now)
{
    const std::vector<Machine::Fault> known = draftMachine(old).faults;
    const std::vector<Machine::Fault> found = draftMachine(now).faults;
    for (const Machine::Fault& fault : found | std::views::reverse) {
        const auto countIn = [&](const auto& all) {
            return std::ranges::count(all, fault.cause, &Machine::Fault::cause);
        };
        if (countIn(found) > countIn(known))
            return failure(fault.error().cause);
    }
    return {};
}

/// Commands go by names, so while two states share one, all that can be done is to rename.
Result<> checkUnambiguous(const Behavior& old, const Behavior& now)
{
    const std::multiset<std::string> before = stateNames(old.root);
    const auto shared = std::ranges::adjacent_find(before);
    if (const auto after = stateNames(now.root);
        shared == before.end() || (after.size() == before.size() && after != before))
        return {};
    return failure(say("Commands", "several states are called \"%1\"; rename one of them first").arg(*shared));
}

} // namespace

Result<Message> changeBehavior(Transaction& transaction, const FileRef& file,
                               const std::function<Result<Message>(Behavior&)>& change)
{
    const std::string path = transaction.store().knownAs(file.target());
    const Result<std::string> text = transaction.loadBehavior(path);
    const Result<Behavior> old = text.and_then([&](const std::string& bytes) { return readBehavior(bytes, path); });
    if (!old)
        return failure(old.error());
    Behavior now = *old;
    Result<Message> label = change(now);
    if (!label || now == *old)
        return label;
    return checkUnambiguous(*old, now)
        .and_then([&] { return checkNoWorse(*old, now); })
        .and_then([&] { return rewriteBehavior(*text, *old, now); })
        .and_then([&](const std::string& written) {
            // Reading it back refuses what is nested too deep or lies too far out.
            return readBehavior(written, path).map([&](const Behavior& /*read*/) {
                if (written != *text)
                    transaction.apply(SwapBehaviorFile{path, Cow(written)});
                return *label;
            });
        });
}

Result<Message> changeState(Transaction& transaction, const FileRef& file, const std::string& name,
                            const std::function<Result<Message>(State&)>& change)
{
    return changeBehavior(transaction, file, [&](Behavior& behavior) -> Result<Message> {
        State* state = findState(behavior.root, name);
        return state ? change(*state) : failure(noSuchState(name));
    });
}

Message noSuchState(const std::string& name)
{
    return say("Commands", "there is no state \"%1\"").arg(name);
}

Result<> checkName(const std::string& name)
{
    if (trimmed(name).empty())
        return failure(say("Commands", "it needs a name"));
    return checkText(name);
}

} // namespace rehearsal
