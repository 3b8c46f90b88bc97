#include "app/actions/Keymap.h"
#include "app/support/Conversions.h"
#include "core/sim/brain/Vocabulary.h"
#include "core/sim/components/Component.h"
#include "tests/app/window/Studio.h"
#include "tests/support/Suite.h"

namespace rehearsal::test {

/// Writes docs/reference.md from the tables in the code.
class ReferenceTest : public QObject {
    Q_OBJECT

    static QString code(std::string_view text) { return '`' + toQt(text) + '`'; }

    static QString defaultOf(const FieldInfo& field)
    {
        QStringList choices;
        for (const std::string_view choice : field.choices)
            choices.append(toQt(choice));
        if (const auto* usual = std::get_if<std::int64_t>(&field.usual); usual && !choices.isEmpty())
            choices.move(*usual, 0);
        if (field.type == ValueType::Object || field.type == ValueType::File)
            return {};
        return choices.isEmpty() ? (toQt(formatValue(field.usual)) + ' ' + translated(field.unit)).trimmed()
                                 : choices.join(", ");
    }

    static QString components()
    {
        QString text = "## Components\n\n| Component or field | Default | Does |\n| --- | --- | --- |\n";
        for (const ComponentInfo& each : allComponents()) {
            text += QString("| **%1** | | %2%3 |\n")
                        .arg(toQt(each.name), translated(each.help),
                             each.needs.empty() ? "" : " Needs a " + toQt(each.needs) + '.');
            for (const FieldInfo& field : each.fields)
                text += QString("| %1 | %2 | %3 |\n")
                            .arg(code(field.name), defaultOf(field),
                                 translated(field.help.context ? field.help : field.label));
        }
        return text;
    }

    static QString words(const char* title, const char* key, WordKind kind)
    {
        QString text =
            QString("\n## %1\n\n| `%2` | Takes | Needs | Does |\n| --- | --- | --- | --- |\n").arg(title, key);
        for (const Word& word : wordsOf(kind)) {
            QStringList arguments(word.combines ? 1 : 0, "`of`");
            for (const FieldInfo& argument : word.arguments)
                arguments.append((code(argument.name) + ' ' + defaultOf(argument)).trimmed());
            text += QString("| %1 | %2 | %3 | %4 |\n")
                        .arg(code(word.name), arguments.join("; "), toQt(word.needs), translated(word.help));
        }
        return text;
    }

    static QString keys(const Keymap& keymap)
    {
        constexpr std::array scopes{"", " (tile layers)", " (object layers)"};
        QString text = "\n## Default keys\n\n| Menu | Action | Keys |\n| --- | --- | --- |\n";
        for (const Keymap::Entry& entry : keymap.entries()) {
            QStringList all;
            for (const KeyBinding& key : entry.defaults)
                all.append(key.text(QKeySequence::PortableText));
            if (!all.isEmpty())
                text += QString("| %1 | %2%3 | %4 |\n")
                            .arg(entry.menu, entry.name, scopes[static_cast<int>(entry.scope)], all.join(" or "));
        }
        return text;
    }

private Q_SLOTS:
    void theManualsReferenceIsCurrent()
    {
        const Sandbox box;
        Studio studio(box);
        const std::string text =
            ("# Reference\n\nThis page is generated from the tables in the code. Of several choices, the first is the "
             "default.\n\n"
             + components() + words("Actions", "do", WordKind::Action) + words("Conditions", "if", WordKind::Condition)
             + keys(studio.find<Actions>().keymap()))
                .toStdString();
        const std::string path = REHEARSAL_SOURCE "/docs/reference.md";
        if (qEnvironmentVariableIsSet("UPDATE_REFERENCE"))
            QVERIFY(writeFiles(std::array{OutputFile{path, text}}).has_value());
        QVERIFY2(readFile(path) == text, "Run: UPDATE_REFERENCE=1 ./dev test -R Reference");
    }
};

namespace {
const int referenceTest = registered<ReferenceTest>();
}

} // namespace rehearsal::test

#include "ReferenceTest.moc"
