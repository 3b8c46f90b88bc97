#include "app/actions/KeymapFile.h"

#include "app/support/Conversions.h"
#include "core/base/Text.h"
#include "core/formats/syntax/Versioned.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rehearsal {
namespace {

constexpr std::string_view keymapFormat = "rehearsal.keymap";
constexpr int keymapVersion = 1;

KeyBindings readKeys(NodeReader& in, std::string_view id)
{
    KeyBindings keys;
    for (const Node& item : in.items({id})) {
        const std::optional<KeyBinding> key = KeyBinding::parse(toQt(trimmed(item.text)));
        if (!key)
            in.context().fail(item, say("Keys", "\"%1\" is not a key").arg(item.text));
        if (key->overlaps(keys))
            in.context().fail(item, say("Formats", "\"%1\" is given twice").arg(item.text));
        keys.append(*key);
    }
    return keys;
}

} // namespace

Result<KeyChoices> readKeymap(std::string bytes, const std::string& path, const KeyCheck& check)
{
    KeyChoices choices;
    const auto readAll = [&](NodeReader& in) {
        for (const Node& action : in.parts()) {
            const KeyBindings keys = readKeys(in, action.name);
            if (const Result<> fit = check(toQt(action.name), keys, choices); !fit)
                in.context().fail(action, fit.error().cause);
            choices.insert(toQt(action.name), keys);
        }
    };
    return readVersioned(std::move(bytes), path, keymapFormat, keymapVersion,
                         [&](NodeReader& in) { in.with(in.required("keys"), readAll); })
        .map([&](const ReadNotes& /*notes*/) { return choices; });
}

std::string writeKeymap(const KeyChoices& choices)
{
    QJsonObject keys;
    for (auto each = choices.begin(); each != choices.end(); ++each) {
        QJsonArray texts;
        for (const KeyBinding& key : each.value())
            texts.append(key.text(QKeySequence::PortableText));
        keys.insert(each.key(), texts);
    }
    const QJsonObject file{{QStringLiteral("format"), toQt(keymapFormat)},
                           {QStringLiteral("version"), keymapVersion},
                           {QStringLiteral("keys"), keys}};
    return QJsonDocument(file).toJson().toStdString();
}

} // namespace rehearsal
