#pragma once

#include "app/controls/NoticeStrip.h"
#include "app/document/Document.h"

#include <QTimer>

namespace rehearsal {

/// A strip above the canvas that names what the level lacks or has wrong, without a dialog in the way.
class MissingFilesBar final : public NoticeStrip {
    Q_OBJECT

public:
    explicit MissingFilesBar(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    void locateRequested(const QString& missing);

private:
    void refresh();

    Document& m_document;
    std::vector<Error> m_missing;
    /// What the user has closed the bar on.
    std::vector<Error> m_dismissed;
    std::vector<Error> m_shown;
    QPushButton* m_locate;
    QPushButton* m_fit;
    std::vector<FitTileset> m_outgrown;
    QTimer m_soon;
};

} // namespace rehearsal
