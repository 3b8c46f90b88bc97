#include "app/window/DialogPrompts.h"
#include "app/window/MainWindow.h"
#include "app/window/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QLibraryInfo>
#include <QLockFile>
#include <QStandardPaths>
#include <QTranslator>

namespace {

/// An editor that was killed as it locked the settings leaves a lock for which Qt would wait half a minute.
void releaseStaleLock(const QSettings& settings)
{
    QLockFile lock(settings.fileName() + QStringLiteral(".lock"));
    lock.setStaleLockTime(1);
    if (QFile::exists(lock.fileName()))
        lock.tryLock();
}

} // namespace

int main(int argc, char** argv)
{
    using namespace rehearsal;

    QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Rehearsal"));
    QApplication::setApplicationName(QStringLiteral("rehearsal"));
    QApplication::setApplicationDisplayName(QStringLiteral("Rehearsal"));
    QApplication::setApplicationVersion(QStringLiteral(REHEARSAL_VERSION));

    // Qt's own dialogs follow the language only if the rest of the window can.
    QTranslator ours;
    QTranslator qt;
    if (ours.load(QLocale(), QStringLiteral("rehearsal"), QStringLiteral("_"), QStringLiteral(":/i18n"))) {
        QApplication::installTranslator(&ours);
        if (qt.load(QLocale(), QStringLiteral("qtbase"), QStringLiteral("_"),
                    QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QApplication::installTranslator(&qt);
    }

    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        QApplication::translate("Main", "A level editor in which the characters play while you edit."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        QStringLiteral("LEVEL"),
        QApplication::translate("Main", "Tiled maps to open. With none, those from last time open."),
        QStringLiteral("[LEVEL...]"));
    arguments.process(application);

    applyTheme();
    DialogPrompts prompts;
    QSettings settings;
    releaseStaleLock(settings);
    MainWindow window(prompts, settings, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    window.show();
    if (!arguments.positionalArguments().isEmpty())
        window.session().recover();
    for (const QString& path : arguments.positionalArguments())
        window.session().open(path);
    if (arguments.positionalArguments().isEmpty())
        window.session().restore();
    return QApplication::exec();
}
