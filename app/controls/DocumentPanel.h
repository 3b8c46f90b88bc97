#pragma once

#include "app/document/Document.h"

#include <QWidget>

namespace rehearsal {

/// A panel that shows the current document.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setDocument(Document* document)
    {
        // A value that is half typed is entered as it loses the focus, and belongs to the document that goes.
        if (focusWidget())
            focusWidget()->clearFocus();
        if (m_document)
            m_document->disconnect(this);
        m_document = document;
        setEnabled(document != nullptr);
        showDocument();
    }

protected:
    /// Null when nothing is open.
    Document* document() const { return m_document; }
    /// Shows `document()`. Connections from it to this panel end when the document is replaced.
    virtual void showDocument() = 0;

private:
    Document* m_document = nullptr;
};

} // namespace rehearsal
