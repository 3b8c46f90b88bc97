#include "core/edit/commands/PrefabCommands.h"

#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/edit/commands/TilesetEdits.h"

namespace rehearsal {
namespace {

bool hasLink(const Property& property)
{
    return std::holds_alternative<ObjectId>(property.value) || std::ranges::any_of(property.members, hasLink);
}

FileChange spelledFrom(std::string folder)
{
    return [folder = std::move(folder)](const FileRef& file, FileRole /*role*/) {
        return FileRef::to(file.target(), folder);
    };
}

/// Copies the fields that `from` states over those of `to`, and returns `from` without them. No name means all.
Object handOverFields(Object from, Object& to, const std::string& name)
{
    const auto wanted = [&](std::initializer_list<std::string_view> names) {
        return name.empty() || std::ranges::count(names, name) > 0;
    };
    const auto hand = [&](auto Object::* member) {
        if (from.*member != Object().*member)
            to.*member = std::exchange(from.*member, Object().*member);
    };
    if (wanted({"name"}))
        hand(&Object::name);
    if (wanted({"type"}) && !from.ownClass().empty()) {
        to.type = std::exchange(from.type, {});
        to.className = std::exchange(from.className, {});
    }
    if (wanted({"width", "height"})) {
        hand(&Object::width);
        hand(&Object::height);
    }
    if (wanted({"rotation"}))
        hand(&Object::rotation);
    if (wanted({"opacity"}))
        hand(&Object::opacity);
    if (wanted({"visible"}))
        hand(&Object::visible);
    if (name.empty())
        hand(&Object::gid);
    if ((wanted({"text"}) || findField(textFields(), name)) && from.shape != Shape::Rectangle) {
        to.shape = std::exchange(from.shape, Shape::Rectangle);
        to.points = std::exchange(from.points, {});
        to.text = std::exchange(from.text, {});
    }
    return from;
}

/// The same for fields and properties. Links stay behind if `linksStay`.
Object handOver(Object from, Object& to, const Override& what, bool linksStay)
{
    if (what.property.empty())
        from = handOverFields(std::move(from), to, what.field);
    for (const Properties stated = what.field.empty() ? from.properties : Properties();
         const Property& property : stated) {
        if ((what.property.empty() || what.property == property.name) && !(linksStay && hasLink(property))) {
            to.properties.set(property);
            from.properties.remove(property.name);
        }
    }
    return from;
}

/// Moves what an instance states into its prefab, which is at `path`.
Result<> absorb(Transaction& transaction, const Object& instance, const std::string& path, Prefab prefab,
                const Override& what)
{
    const Level& level = transaction.level();
    Object taken;
    const Object rest = handOver(instance, taken, what, true);
    if (taken.gid != 0) {
        const TilesetEntry* owner = ownerOf(taken.gid, level.map().tilesets);
        if (!owner || owner->source.empty())
            return failure(
                say("Commands", "a prefab's tileset needs a file of its own; use Move Tileset to Its Own File first"));
        taken.gid = taken.gid - owner->firstGid + 1;
        prefab.tilesets = {{1, FileRef::to(owner->source.target(), folderOf(path))}};
    }
    handOver(withFilesChanged(taken, spelledFrom(folderOf(path))), prefab.object, {}, false);
    if (const Prefab* old = level.findPrefab(FileRef::spelled(path, {})); !old || *old != prefab)
        transaction.apply(SwapPrefabFile{path, Cow(std::move(prefab))});
    changeObjects(transaction, {instance.id}, [&](Object& object) { object = rest; });
    return {};
}

Result<Object> detached(Transaction& transaction, const Object& instance)
{
    const Level& level = transaction.level();
    if (instance.prefab.empty())
        return instance;
    if (level.resolve(instance).prefabMissing)
        return failure(say("Commands", "the prefab \"%1\" is missing").arg(fileNameOf(instance.prefab.target())));
    return adoptTileOf(transaction, instance).map([&](Gid gid) {
        Object plain;
        std::vector<const Object*> chain;
        for (const Prefab* prefab = level.findPrefab(instance.prefab); prefab;
             prefab = level.findPrefab(prefab->object.prefab))
            chain.insert(chain.begin(), &prefab->object);
        for (const Object* source : chain)
            handOver(withFilesChanged(*source, spelledFrom(level.folder())), plain, {}, false);
        handOver(instance, plain, {}, false);
        plain.id = instance.id;
        plain.storedId = instance.storedId;
        plain.gid = gid;
        plain.setPosition(instance.position());
        return plain;
    });
}

} // namespace

bool overrides(const Object& instance, const Override& what)
{
    Object unused;
    return !instance.prefab.empty() && handOver(instance, unused, what, false) != instance;
}

Result<Message> MakePrefab::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, ObjectIds{id})
        .and_then([&](const ObjectIds& /*ids*/) { return checkText(name); })
        .and_then([&] { return detached(transaction, *level.findObject(id)); })
        .and_then([&](Object object) {
            object.name = name.empty() ? object.name : name;
            const std::string stem = !object.name.empty()         ? object.name
                                     : !object.ownClass().empty() ? object.ownClass()
                                                                  : "prefab";
            const std::string path = newFilePath(transaction, stem, FileRole::Prefab);
            object.prefab = FileRef::to(path, level.folder());
            return absorb(transaction, object, path, {}, {}).map([&] {
                return say("Commands", "Make Prefab %1").arg(stemOf(path));
            });
        });
}

Result<Message> ApplyToPrefab::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, ObjectIds{id}).and_then([&](const ObjectIds& ids) -> Result<Message> {
        const Object instance = *level.findObject(id);
        const Prefab* prefab = level.findPrefab(instance.prefab);
        if (!prefab)
            return failure(say("Commands", "%1 has no prefab").arg(nameOf(level, ids)));
        if (const Property* own = instance.properties.find(what.property); own && hasLink(*own))
            return failure(say("Commands", "a link belongs to one level, so a prefab cannot hold it"));
        Message label = say("Commands", "Apply %1 to Its Prefab").arg(nameOf(level, ids));
        return absorb(transaction, instance, instance.prefab.target(), *prefab, what).map([&] { return label; });
    });
}

Result<Message> ResetToPrefab::perform(Transaction& transaction) const
{
    return existing(transaction.level(), ids).map([&](const ObjectIds& all) {
        Message label = say("Commands", "Reset %1 to the Prefab").arg(nameOf(transaction.level(), all));
        changeObjects(transaction, all, [&](Object& object) {
            Object dropped;
            if (transaction.level().findPrefab(object.prefab))
                object = handOver(object, dropped, what, what.property.empty());
        });
        return label;
    });
}

Result<Message> DetachPrefab::perform(Transaction& transaction) const
{
    return existing(transaction.level(), ids).and_then([&](const ObjectIds& all) {
        Result<> done;
        changeObjects(transaction, all, [&](Object& object) {
            done = done.and_then([&] { return detached(transaction, object); }).map([&](Object plain) {
                object = std::move(plain);
            });
        });
        return done.map([&] { return say("Commands", "Detach %1").arg(nameOf(transaction.level(), all)); });
    });
}

} // namespace rehearsal
