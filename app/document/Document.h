#pragma once

#include "app/document/AppFiles.h"
#include "app/document/NoticeBoard.h"
#include "app/document/Waiter.h"
#include "app/render/Export.h"
#include "app/render/LevelPainter.h"
#include "core/edit/journal/Records.h"
#include "core/level/NewLevel.h"
#include "core/tools/Workbench.h"

#include <QObject>
#include <QUndoStack>

namespace rehearsal {

/// An open level, with its history. It turns core's callbacks into signals.
class Document final : public QObject {
    Q_OBJECT

public:
    /// `files` must outlive the document and the waiter.
    static Result<std::unique_ptr<Document>> open(const QString& path, Result<std::string> bytes, const Files& files,
                                                  Waiter& waiter);
    static Result<std::unique_ptr<Document>> create(const NewLevel& wanted, const QString& name, const Files& files,
                                                    Waiter& waiter);

    /// What the user is told while waiting for one.
    static QString opening(const QString& path);
    /// A path for a level that is in no file.
    static std::string unplacedPath(const QString& name);

    Document(std::unique_ptr<LevelStore> store, Level level,
             std::shared_ptr<ImageStore> images = std::make_shared<ImageStore>());
    ~Document() override;

    const Level& level() const { return m_editor.level(); }
    Workbench& bench() { return m_bench; }
    LevelStore& store() { return *m_store; }
    const QUndoStack& undoStack() const { return m_undoStack; }
    NoticeBoard& notices() { return m_notices; }
    LevelPainter& painter() { return m_painter; }
    ImageStore& images() { return *m_images; }
    const std::shared_ptr<ImageStore>& sharedImages() const { return m_images; }

    /// What keeps something of its own for each document, such as its run. It is made on first use.
    template <typename Part>
    Part& part()
    {
        auto* existing = findChild<Part*>();
        return existing ? *existing : *new Part(*this);
    }

    QString path() const;
    QString name() const;
    /// Where the level is now, which after Save As is not where it was opened.
    std::string folder() const { return folderOf(m_store->path()); }
    /// A sample or a new level has no place on the disk yet.
    bool isUnplaced() const { return isBuiltIn(m_store->path()); }
    bool isModified() const { return isLocked() ? m_modifiedWhenLocked : !m_undoStack.isClean(); }
    /// While it is locked it takes no edits, and moving through its history counts for nothing.
    bool isLocked() const { return m_editor.isLocked(); }
    void setLocked(bool locked);

    /// Work for another thread, which calls `use(level, store)` with copies of them as they are now.
    template <typename Use>
    auto onSnapshot(Use use) const
    {
        return [level = level(), store = *m_store, use = std::move(use)]() mutable { return use(level, store); };
    }

    /// Undoes or redoes steps until so many are done. If the user cancels, nothing changes and it returns false.
    bool goTo(int steps);
    void undo() { goTo(m_undoStack.index() - 1); }
    void redo() { goTo(m_undoStack.index() + 1); }
    /// A copy of the history.
    Past past() const;
    /// The level must be as it is after `past.done` steps.
    void setPast(Past past);
    std::size_t weightOfPast() const;
    /// As `Past` has it.
    std::optional<std::size_t> savedSteps() const;
    /// How many steps are done, counting those that the history has forgotten.
    int stepsEver() const { return m_forgotten + m_undoStack.index(); }

    /// The part of a view's screen in which tiles look different after some changes.
    Rect areaOfCells(const ChangeSet& changes, std::optional<Vec2> viewCentre);

    /// What is shown over the level, if anything.
    const Overlay& overlay() const { return m_overlay; }
    void setOverlay(Overlay overlay);

    /// Takes pictures that were read afresh in place of its own.
    void showPictures(ImageStore& fresh);

    /// `write` must write the plan's files.
    Result<> save(const SavePlan& plan, const std::function<Result<>()>& write);
    /// For when the store has learnt what is on the disk.
    void noteDisk(bool holdsAll);

Q_SIGNALS:
    /// The step is not on the undo stack yet.
    void stepMade(const rehearsal::Deed& deed, const rehearsal::Focus& before);
    void aboutToSave(const rehearsal::SavePlan& plan);
    /// Files were saved or reloaded.
    void diskChanged();
    void changed(const rehearsal::ChangeSet& changes);
    /// A step was made, undone or redone.
    void stepped();
    /// The layer, tool, stamp or selection changed.
    void choiceChanged();
    void refused(const QString& reason);
    /// Something that the user may want to know, and need not act on.
    void noticed(const QString& text);
    /// A panel has started something that goes on with the keyboard on the canvas.
    void canvasWanted();
    // As `Workbench` has them.
    void revealed(const rehearsal::Rect& area);
    void menuWanted(const rehearsal::ObjectIds& stack);
    void objectOpened(rehearsal::ObjectId id);
    /// The name or the modified state changed.
    void titleChanged();
    void overlayChanged();

private:
    class StepCommand;

    StepCommand& commandAt(int index) const;
    void showSavedPictures();
    std::unique_ptr<LevelStore> m_store;
    Editor m_editor;
    Workbench m_bench;
    std::shared_ptr<ImageStore> m_images;
    LevelPainter m_painter{*m_images};
    QUndoStack m_undoStack;
    NoticeBoard m_notices;
    Overlay m_overlay;
    /// Of the step that is being made.
    Deed m_deed;
    int m_forgotten = 0;
    bool m_modifiedWhenLocked = false;
};

} // namespace rehearsal
