#pragma once

#include "app/document/AppFiles.h"
#include "app/render/LevelPainter.h"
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

    Document(std::unique_ptr<LevelStore> store, Level level);
    ~Document() override;

    const Level& level() const { return m_editor.level(); }
    Workbench& bench() { return m_bench; }
    LevelStore& store() { return *m_store; }
    QUndoStack& undoStack() { return m_undoStack; }
    LevelPainter& painter() { return m_painter; }
    ImageStore& images() { return m_images; }

    QString path() const;
    QString name() const;
    /// Where the level is now, which after Save As is not where it was opened.
    std::string folder() const { return folderOf(m_store->path()); }
    /// A sample has no place on the disk yet.
    bool isSample() const { return isBuiltIn(m_store->path()); }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// The stock's prefabs and those that the level uses, all loaded.
    std::vector<std::string> prefabs();

    Result<> save(const SavePlan& plan);

Q_SIGNALS:
    /// `dirty` is as `Workbench::onChange` has it.
    void changed(const rehearsal::ChangeSet& changes, const rehearsal::Rect& dirty);
    /// A step was made, undone or redone.
    void stepped();
    /// The layer, tool, stamp or selection changed.
    void choiceChanged();
    void refused(const QString& reason);
    /// The name or the modified state changed.
    void titleChanged();

private:
    std::unique_ptr<LevelStore> m_store;
    Editor m_editor;
    Workbench m_bench;
    ImageStore m_images;
    LevelPainter m_painter{m_images};
    QUndoStack m_undoStack;
};

} // namespace rehearsal
