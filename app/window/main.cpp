#include "app/preferences/Language.h"
#include "app/preferences/Theme.h"
#include "app/window/DialogPrompts.h"
#include "app/window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QLockFile>
#include <QStandardPaths>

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

    QApplication::setDesktopFileName(QStringLiteral("rehearsal"));
    QSettings settings;
    releaseStaleLock(settings);
    installLanguage(chosenLanguage(settings), &application);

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

    applyTheme(chosenTheme(settings));
    DialogPrompts prompts;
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
