#pragma once

#include "app/document/Prompts.h"

#include <QCoreApplication>

class QWidget;

namespace rehearsal {

/// Asks with message boxes and file dialogs over the active window.
class DialogPrompts final : public Prompts {
    Q_DECLARE_TR_FUNCTIONS(DialogPrompts)

public:
    QStringList askLevelsToOpen(const QString& folder) override;
    QString askWhereToSave(const QString& suggestion) override;
    QString askWhereToWrite(const QString& title, const QString& suggestion, const QString& filter) override;
    QStringList askFiles(const QString& title, const QString& folder, const QString& filter) override;
    Others askAboutOtherLevels(const QStringList& levels, const QStringList& failures) override;
    QString askWhereIs(const QString& missing) override;
    Unsaved askAboutUnsaved(const QString& name) override;
    Conflict askAboutNewer(const QStringList& paths) override;
    bool askAboutLosses(const QStringList& losses) override;
    QString askName(const QString& title, const QString& suggestion) override;
    bool askToClearHistory(const QString& name) override;
    bool askToDeleteMacro(const QString& name) override;
    bool showWait(const Wait& wait) override;
    void tellFailure(const QString& summary, const QString& cause) override;
};

} // namespace rehearsal
