#include "app/preferences/Language.h"

#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"
#include "tests/support/Suite.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace rehearsal::test {

class LanguageTest : public QObject {
    Q_OBJECT

    /// The translations of each text, by its context and source. An unfinished one has none.
    static QMap<QString, QStringList> catalogue(const QString& name)
    {
        QXmlStreamReader in(
            QByteArray::fromStdString(readFile(REHEARSAL_SOURCE "/translations/" + name.toStdString() + ".ts")));
        QMap<QString, QStringList> texts;
        QString context;
        QString key;
        bool plural = false;
        while (!in.atEnd()) {
            if (in.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (in.name() == u"name")
                context = in.readElementText();
            else if (in.name() == u"message")
                plural = in.attributes().hasAttribute("numerus");
            else if (in.name() == u"source")
                texts.insert(key = context + ": " + in.readElementText(), {});
            else if (in.name() == u"translation" && in.attributes().hasAttribute("type"))
                in.skipCurrentElement();
            else if (in.name() == (plural ? u"numerusform" : u"translation"))
                texts[key].append(in.readElementText());
        }
        return texts;
    }

    static QSet<QString> placeholdersIn(const QString& text)
    {
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9n]").globalMatch(text))
            found.insert(match.captured());
        return found;
    }

private Q_SLOTS:
    void everyTextIsTranslatedWithItsPlaceholders()
    {
        QCOMPARE(languages().join(' '), "en de es ja ko");
        for (const QString& code : languages().mid(1)) {
            const QMap<QString, QStringList> texts = catalogue("rehearsal_" + code);
            QCOMPARE(texts.keys(), catalogue("rehearsal").keys());
            for (const auto& [key, forms] : texts.asKeyValueRange()) {
                QVERIFY2(!forms.isEmpty(), qPrintable(code + ' ' + key));
                for (const QString& form : forms)
                    QVERIFY2(!form.isEmpty() && placeholdersIn(form) == placeholdersIn(key),
                             qPrintable(code + ' ' + key));
            }
        }
    }

    void theWindowCoreAndQtAllSpeakItAndStillFit()
    {
        for (const QString& code : languages().mid(1)) {
            QObject owner;
            installLanguage(code, &owner);
            const Sandbox box;
            Studio studio(box);
            studio.window.session().openSample("vault");
            studio.bench().select({ObjectId{10}});
            const QMap<QString, QStringList> texts = catalogue("rehearsal_" + code);
            QCOMPARE(studio.window.menuBar()->actions()[0]->text(), texts["Actions: &File"][0]);
            QCOMPARE(studio.canvas().accessibleName(), texts["rehearsal::CanvasView: Canvas"][0]);
            QCOMPARE(translated(sayCounted("Cli", "%n layer(s)").count(2)),
                     texts.value("Cli: %n layer(s)").last().replace("%n", "2"));
            QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().remove('&')
                    != "Cancel");
            QCOMPARE(studio.unusableKeys().join(' '), "");
            QCoreApplication::processEvents();
            QVERIFY2(studio.window.minimumSizeHint().boundedTo({1340, 700}) == studio.window.minimumSizeHint(),
                     qPrintable(code));
        }
    }
};

namespace {
const int languageTest = registered<LanguageTest>();
}

} // namespace rehearsal::test

#include "LanguageTest.moc"
