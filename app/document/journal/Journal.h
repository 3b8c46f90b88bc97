#pragma once

#include "app/document/Document.h"
#include "app/document/journal/JournalFile.h"

#include <future>

namespace rehearsal {

/// Writes down all that happens to a document's history, as it happens.
class Journal final : public QObject {
    Q_OBJECT

public:
    /// Past either, saving forgets the oldest steps, down to half.
    static constexpr std::size_t mostBytes = std::size_t{64} << 20;
    static constexpr std::size_t mostSteps = 20'000;

    /// It belongs to the document. It goes on in `file` if that is given, which must then tell the document's history,
    /// with so many steps appended.
    Journal(Document& document, QString folder, std::unique_ptr<JournalFile> file = nullptr,
            std::size_t appendedSteps = 0);
    ~Journal() override;

    static Journal& of(const Document& document) { return *document.findChild<Journal*>(); }

    /// Makes work for another thread end only once the journal can take a record without a wait.
    template <typename Work>
    auto untilReady(Work work) const
    {
        return [work = std::move(work), writing = m_writing]() mutable {
            auto result = work();
            if (writing.valid())
                writing.wait();
            return result;
        };
    }
    /// Whether all that has happened is on the disk. It waits until that is known.
    bool isCurrent();
    /// Forgets every step. The level stays as it is, and so does any unsaved work in it.
    void clear();
    /// For a document that closes without saving: next time it opens as it was saved. Nothing more is written.
    void abandonUnsaved();

private:
    void noteStep(const Deed& deed);
    void noteMove();
    void noteDisk();
    bool prune();
    std::string settledRecord() const;
    void append(const std::string& record);
    void rewrite();
    void report(const Result<>& written);

    Document& m_document;
    QString m_folder;
    QString m_key;
    std::unique_ptr<JournalFile> m_file;
    /// It is written whole on another thread. The file as it was stays until that is done.
    std::shared_future<Result<>> m_writing;
    int m_writings = 0;
    /// After a failure the file lacks something, so it is written whole the next time.
    bool m_behind = false;
    /// Between steps that were made together, the level is ahead of its history.
    bool m_amidSteps = false;
    int m_done = 0;
    /// Since the file was written whole.
    std::size_t m_appendedSteps;
    std::size_t m_appendedBytes = 0;
    bool m_worthKeeping = false;
};

} // namespace rehearsal
