#pragma once

#include "app/document/Waiter.h"

#include <QStringList>

#include <cstdint>

namespace rehearsal {

/// The questions that opening and saving ask the user. An empty path means that they cancelled.
class Prompts {
public:
    enum class Unsaved : std::uint8_t { Save, Discard, Cancel };
    enum class Conflict : std::uint8_t { Overwrite, SaveAs, Cancel };
    enum class Others : std::uint8_t { Update, Leave, Cancel };

    Prompts() = default;
    Prompts(const Prompts&) = delete;
    Prompts& operator=(const Prompts&) = delete;
    virtual ~Prompts() = default;

    virtual QStringList askLevelsToOpen(const QString& folder) = 0;
    virtual QString askWhereToSave(const QString& suggestion) = 0;
    /// For anything but a level. `filter` is as `QFileDialog` takes it.
    virtual QString askWhereToWrite(const QString& title, const QString& suggestion, const QString& filter) = 0;
    virtual QStringList askFiles(const QString& title, const QString& folder, const QString& filter) = 0;
    /// Saving changes the ids of tiles that other levels use. `failures` says why some cannot be updated.
    virtual Others askAboutOtherLevels(const QStringList& levels, const QStringList& failures) = 0;
    /// Empty if the user cancelled.
    virtual QString askName(const QString& title, const QString& suggestion) = 0;
    virtual QString askWhereIs(const QString& missing) = 0;
    virtual Unsaved askAboutUnsaved(const QString& name) = 0;
    virtual Conflict askAboutNewer(const QStringList& paths) = 0;
    /// Returns whether to save all the same.
    virtual bool askAboutLosses(const QStringList& losses) = 0;
    virtual bool askToClearHistory(const QString& name) = 0;
    virtual bool askToDeleteMacro(const QString& name) = 0;
    /// As `Waiter::Show`.
    virtual bool showWait(const Wait& wait) = 0;
    virtual void tellFailure(const QString& summary, const QString& cause) = 0;
};

} // namespace rehearsal
