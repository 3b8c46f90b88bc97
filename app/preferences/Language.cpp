#include "app/preferences/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace rehearsal {
namespace {

constexpr const char* languageSetting = "window/language";

} // namespace

QStringList languages()
{
    QStringList codes{QStringLiteral("en")};
    for (const QFileInfo& catalogue : QDir(QStringLiteral(":/i18n")).entryInfoList())
        codes.append(catalogue.baseName().section(u'_', 1));
    return codes;
}

QString chosenLanguage(const QSettings& settings)
{
    return settings.value(languageSetting).toString();
}

void chooseLanguage(QSettings& settings, const QString& code)
{
    settings.setValue(languageSetting, code);
}

void installLanguage(const QString& code, QObject* owner)
{
    // English has no catalogue, so Qt's own search would pass it over for the user's second language.
    const QStringList wanted = code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code};
    const auto spoken =
        std::ranges::find_if(wanted, [](const QString& each) { return languages().contains(each.left(2)); });
    if (spoken == wanted.end())
        return;
    for (const QString& catalogue : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + QStringLiteral("/qtbase_"),
                                     QStringLiteral(":/i18n/rehearsal_")}) {
        if (auto* translator = new QTranslator(owner); translator->load(catalogue + spoken->left(2)))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace rehearsal
