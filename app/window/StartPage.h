#pragma once

#include "app/actions/Actions.h"
#include "app/document/Session.h"

#include <QAbstractButton>
#include <QMap>
#include <QShowEvent>
#include <QWidget>

class QListWidget;

namespace rehearsal {

/// Offers new levels, the samples and recent files.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    StartPage(Session& session, const Actions& actions, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listRecentFiles();

    Session& m_session;
    QListWidget* m_recent;
    /// The buttons that have no picture yet, by their samples.
    QMap<QString, QAbstractButton*> m_samples;
};

} // namespace rehearsal
