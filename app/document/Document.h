#pragma once

#include "app/document/AppFiles.h"
#include "app/render/LevelPainter.h"
#include "core/level/NewLevel.h"
#include "core/tools/Workbench.h"

#include <QObject>
#include <QUndoStack>

namespace rehearsal {

/// An open level, with its history. It turns core's callbacks into signals.
class Document final : public QObject {
    Q_OBJECT

public:
    /// `files` must outlive the document.
    static Result<std::unique_ptr<Document>> open(const QString& path, const Files& files);

    /// `number` tells it from other levels that have no name yet.
    static Result<std::unique_ptr<Document>> create(const NewLevel& wanted, int number, const Files& files);

    Document(std::unique_ptr<LevelStore> store, Level level,
             std::shared_ptr<ImageStore> images = std::make_shared<ImageStore>());
    ~Document() override;

    const Level& level() const { return m_editor.level(); }
    Workbench& bench() { return m_bench; }
    LevelStore& store() { return *m_store; }
    QUndoStack& undoStack() { return m_undoStack; }
    LevelPainter& painter() { return m_painter; }
    ImageStore& images() { return *m_images; }
    const std::shared_ptr<ImageStore>& sharedImages() const { return m_images; }

    QString path() const;
    QString name() const;
    /// Where the level is now, which after Save As is not where it was opened.
    std::string folder() const { return folderOf(m_store->path()); }
    /// A sample or a new level has no place on the disk yet.
    bool isUnplaced() const { return isBuiltIn(m_store->path()); }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Reads the level's pictures again.
    void forgetPictures();
    /// The prefabs beside the level, those that it uses and the stock's, all loaded.
    std::vector<std::string> prefabs();

    /// The `others` are written with the plan's files, or not at all.
    Result<> save(const SavePlan& plan, std::span<const OutputFile> others = {});

Q_SIGNALS:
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

private:
    std::unique_ptr<LevelStore> m_store;
    Editor m_editor;
    Workbench m_bench;
    std::shared_ptr<ImageStore> m_images;
    LevelPainter m_painter{*m_images};
    QUndoStack m_undoStack;
};

} // namespace rehearsal
