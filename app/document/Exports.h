#pragma once

#include "app/document/Session.h"
#include "core/sim/Stage.h"

#include <QCoreApplication>

namespace rehearsal {

/// The files that come of a level and are no part of it: recorded runs and pictures. Each asks for its path.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    Exports(Session& session, Document& document) : m_session(session), m_document(document) {}

    /// The one in the preview, if there is one.
    void saveRun() const;
    /// Plays a recording in the preview, and says if it does not suit the level.
    void openRun() const;
    void saveImage(const Overlay& overlay = {}) const;

private:
    QString askWhereToWrite(const QString& title, const char* ending, const QString& filter) const;

    Session& m_session;
    Document& m_document;
};

} // namespace rehearsal
