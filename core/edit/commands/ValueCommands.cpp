#include "core/edit/commands/ValueCommands.h"

#include "core/base/Overloaded.h"
#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/edit/commands/TilesetEdits.h"
#include "core/sim/components/Component.h"

namespace rehearsal {
namespace {

/// Runs `change` on a copy of each thing in a subject.
template <typename Change>
Result<> changeSubject(Transaction& transaction, const Subject& subject, const Change& change)
{
    const Level& level = transaction.level();
    return std::visit(
        Overloaded{
            [&](const ObjectIds& ids) {
                return existing(level, ids).map([&](const ObjectIds& all) { changeObjects(transaction, all, change); });
            },
            [&](LayerId id) {
                return existing(level, id, std::nullopt).map([&](const Layer* /*layer*/) {
                    changeLayer(transaction, id, change);
                });
            },
            [&](const Tiles& tiles) { return changeTiles(transaction, tiles.gids, change); },
            [&](TilesetId id) {
                return existing(level, id).and_then([&](const Tileset* old) {
                    Tileset tileset = *old;
                    change(tileset);
                    return replaceTileset(transaction, id, tileset);
                });
            },
            [&](WholeLevel) {
                changeMap(transaction, change);
                return Result<>();
            },
        },
        subject);
}

Result<> checkExists(const Level& level, const Subject& subject)
{
    const auto drop = [](const auto& /*found*/) {};
    return std::visit(Overloaded{
                          [&](const ObjectIds& ids) { return existing(level, ids).map(drop); },
                          [&](LayerId id) { return existing(level, id, std::nullopt).map(drop); },
                          [&](TilesetId id) { return existing(level, id).map(drop); },
                          [](const auto& /*other*/) { return Result<>(); },
                      },
                      subject);
}

bool isSeveral(const Subject& subject)
{
    const auto* ids = std::get_if<ObjectIds>(&subject);
    const auto* tiles = std::get_if<Tiles>(&subject);
    return (ids && ids->size() != 1) || (tiles && tiles->gids.size() != 1);
}

Message shown(const Level& level, const Value& value, std::span<const std::string_view> choices = {})
{
    constexpr std::size_t longest = 32;
    const auto* link = std::get_if<ObjectId>(&value);
    const auto* index = std::get_if<std::int64_t>(&value);
    if (link && level.placeOf(*link))
        return nameOf(level, ObjectIds{*link});
    std::string text =
        index && *index >= 0 && *index < std::ssize(choices) ? std::string(choices[*index]) : formatValue(value);
    if (const auto* file = std::get_if<FileRef>(&value))
        text = fileNameOf(file->target());
    if (text.empty() || value == Value(ObjectId::None))
        return say("Commands", "none");
    std::size_t end = std::min(text.size(), longest);
    while (end < text.size() && (text[end] & 0xc0) == 0x80)
        ++end;
    return Message::literal(end < text.size() ? text.substr(0, end) + "…" : text);
}

/// "Guard 2: speed 3 to 4.5". It must be made before the change.
Message describeChange(const Level& level, const Subject& subject, Message what, const std::optional<Value>& old,
                       const Value& now, std::span<const std::string_view> choices = {})
{
    if (!old || isSeveral(subject) || *old == now)
        return say("Commands", "%1: %2 to %3")
            .arg(nameOf(level, subject))
            .arg(std::move(what))
            .arg(shown(level, now, choices));
    return say("Commands", "%1: %2 %3 to %4")
        .arg(nameOf(level, subject))
        .arg(std::move(what))
        .arg(shown(level, *old, choices))
        .arg(shown(level, now, choices));
}

Message describeChange(const Level& level, const Subject& subject, const Property& property)
{
    const std::vector<Property> all = propertiesOf(level, subject);
    const auto old = std::ranges::find(all, property.name, &Property::name);
    const FieldInfo* field = componentField(property.name);
    const bool isComponent =
        std::ranges::count(allComponents(), property.name, &ComponentInfo::name) > 0 && property.value == Value(true);
    if (isComponent || (old == all.end() && !field))
        return say("Commands", "%1: add %2").arg(nameOf(level, subject)).arg(property.name);
    const std::optional<Value> before = old != all.end() ? std::optional(old->value) : std::optional(field->usual);
    return describeChange(level, subject, Message::literal(std::string(field ? field->name : property.name)), before,
                          property.value, field ? field->choices : std::span<const std::string_view>());
}

Result<> checkFits(const FieldInfo& field, const Value& value)
{
    FieldInfo strict = field;
    // Files get away with more than users should type.
    if (field.name == "opacity")
        strict.maximum = 1;
    if (field.name == "opacity" || field.name == "probability" || field.name == "width" || field.name == "height"
        || field.name == "pixelsize")
        strict.minimum = 0;
    if (!strict.accepts(value))
        return failure(strict.rangeRule(field.label.message()));
    return checkText(value);
}

/// An instance overrides its size, shape and text only whole, so it first takes the rest from its prefab.
void prepareOverride(const Level& level, Object& object, std::string_view field)
{
    const Object flat = flattened(level.resolve(object));
    if (!object.prefab.empty() && (field == "width" || field == "height")) {
        object.width = flat.width;
        object.height = flat.height;
    }
    if (flat.shape == Shape::Text && !findField(objectFields(), field)) {
        object.shape = flat.shape;
        object.text = flat.text;
    }
}

Message pathName(const MemberPath& path)
{
    std::string name;
    for (const std::string& part : path)
        name.append(name.empty() ? "" : ".").append(part);
    return Message::literal(name);
}

/// Sets or with no `member` removes what a path leads to. Returns whether it leads anywhere.
bool changeMember(Property& parent, std::span<const std::string> path, const Property* member,
                  const PropertyTypes& types)
{
    std::vector<Property>& members = parent.members;
    const bool list = parent.type == ValueType::List;
    const std::int64_t position = list ? parseInteger(path[0]).value_or(-1)
                                       : std::ranges::find(members, path[0], &Property::name) - members.begin();
    if ((!list && parent.type != ValueType::Class) || position < 0 || position > std::ssize(members))
        return false;
    auto found = members.begin() + position;
    if (found == members.end()) {
        if (!member)
            return true;
        const PropertyType* type = types.findClass(parent.typeName, "property");
        const Property* declared = type ? type->members.find(path[0]) : nullptr;
        const auto place = std::ranges::find_if(members, [&](const Property& other) { return other.name > path[0]; });
        found = members.insert(list ? members.end() : place, declared ? *declared : Property());
    }
    if (path.size() > 1)
        return changeMember(*found, path.subspan(1), member, types);
    if (!member) {
        members.erase(found);
        return true;
    }
    *found = *member;
    found->name = list ? std::string() : path[0];
    return true;
}

Result<> changeMembers(Transaction& transaction, const Subject& subject, const MemberPath& path, const Property* member)
{
    const Level& level = transaction.level();
    if (path.size() < 2 || std::ssize(path) > limits::nesting)
        return failure(say("Commands", "a path needs a property and one of its members"));
    const Properties inherited(propertiesOf(level, subject));
    bool found = true;
    const Result<> changed = changeSubject(transaction, subject, [&](auto& owner) {
        const Property* base = owner.properties.find(path[0]);
        if constexpr (requires { owner.prefab; })
            base = level.resolve(owner).property(path[0]);
        base = base ? base : inherited.find(path[0]);
        Property property = base ? *base : Property();
        found = found && changeMember(property, std::span(path).subspan(1), member, level.assets().types);
        owner.properties.set(std::move(property));
    });
    return found ? changed
                 : failure(say("Commands", "there is no class or list with the member %1").arg(pathName(path)));
}

} // namespace

Result<Message> SetField::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    if (const Result<> there = checkExists(level, subject); !there)
        return failure(there.error());
    const std::vector<ShownField> fields = fieldsOf(level, subject);
    const auto known = std::ranges::find(fields, name, [](const ShownField& each) { return each.info->name; });
    if (subject == Subject(ObjectIds()))
        return Message();
    if (known == fields.end())
        return failure(say("Commands", "\"%1\" is not a field that can be set").arg(name));

    Message label =
        describeChange(level, subject, known->info->label.message(), known->value, value, known->info->choices);
    if (name == "visible")
        label = (value == Value(true) ? say("Commands", "Show %1") : say("Commands", "Hide %1"))
                    .arg(nameOf(level, subject));
    if (name == "locked")
        label = (value == Value(true) ? say("Commands", "Lock %1") : say("Commands", "Unlock %1"))
                    .arg(nameOf(level, subject));
    const auto set = [&](auto& owner) {
        if constexpr (requires { owner.prefab; })
            prepareOverride(level, owner, name);
        forEachFieldTable(owner, [&](const auto& table, auto& part) {
            if (const auto* field = findField(table, name); field == known->info)
                field->set(part, value);
        });
        // The class stays under the name that its file gave it.
        if constexpr (requires { owner.ownClass(); }) {
            if (name == "type" && !owner.className.empty())
                owner.className = std::exchange(owner.type, {});
        }
    };
    return checkFits(*known->info, value).and_then([&] { return changeSubject(transaction, subject, set); }).map([&] {
        return label;
    });
}

Result<Message> SetProperty::perform(Transaction& transaction) const
{
    if (property.name.empty())
        return failure(say("Commands", "a property needs a name"));
    return checkText(property).and_then([&] { return checkExists(transaction.level(), subject); }).and_then([&] {
        Message label = describeChange(transaction.level(), subject, property);
        Property known = property;
        if (auto* file = std::get_if<FileRef>(&known.value);
            file && transaction.store().knownAs(file->target()) != file->target())
            *file = FileRef::to(transaction.store().knownAs(file->target()), transaction.level().folder());
        return changeSubject(transaction, subject, [&](auto& owner) { owner.properties.set(known); }).map([&] {
            return label;
        });
    });
}

Result<Message> RemoveProperty::perform(Transaction& transaction) const
{
    return changeSubject(transaction, subject, [&](auto& owner) { owner.properties.remove(name); }).map([&] {
        return say("Commands", "%1: remove %2").arg(nameOf(transaction.level(), subject)).arg(name);
    });
}

Result<Message> SetMember::perform(Transaction& transaction) const
{
    return checkText(member)
        .and_then([&] { return checkText(pathName(path).text()); })
        .and_then([&] { return changeMembers(transaction, subject, path, &member); })
        .map([&] { return describeChange(transaction.level(), subject, pathName(path), std::nullopt, member.value); });
}

Result<Message> RemoveMember::perform(Transaction& transaction) const
{
    return changeMembers(transaction, subject, path, nullptr).map([&] {
        return say("Commands", "%1: remove %2").arg(nameOf(transaction.level(), subject)).arg(pathName(path));
    });
}

Result<Message> RemoveComponent::perform(Transaction& transaction) const
{
    const auto component = std::ranges::find(allComponents(), name, &ComponentInfo::name);
    if (component == allComponents().end())
        return failure(say("Commands", "\"%1\" is not a component").arg(name));
    return existing(transaction.level(), ids).map([&](const ObjectIds& all) {
        changeObjects(transaction, all, [&](Object& object) {
            for (const Property& property : Properties(object.properties)) {
                // An int called "Health" is the user's own.
                if (component->owns(property.name) && (property.name != name || property.type == ValueType::Bool))
                    object.properties.remove(property.name);
            }
            if (hasComponent(transaction.level().resolve(object), name))
                object.properties.set({name, ValueType::Bool, false});
        });
        return say("Commands", "%1: remove %2").arg(nameOf(transaction.level(), all)).arg(name);
    });
}

} // namespace rehearsal
