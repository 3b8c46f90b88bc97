#pragma once

#include "app/controls/Labels.h"
#include "app/document/Document.h"

#include <QWidget>

namespace rehearsal {

/// A panel that shows the current document.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The text takes the place of all else while no level is open.
    void setHintWithoutLevel(const QString& text)
    {
        m_hint = hintLabel(text);
        m_hint->setParent(this);
        m_hint->setObjectName("hintWithoutLevel");
        m_hint->setAlignment(Qt::AlignCenter);
        m_hint->setMargin(12);
        m_hint->setAutoFillBackground(true);
    }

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
        if (m_hint) {
            m_hint->setVisible(!document);
            m_hint->raise();
        }
    }

protected:
    /// Null when nothing is open.
    Document* document() const { return m_document; }
    /// Shows `document()`. Connections from it to this panel end when the document is replaced.
    virtual void showDocument() = 0;

    void resizeEvent(QResizeEvent* /*event*/) override
    {
        if (m_hint)
            m_hint->setGeometry(rect());
    }

private:
    Document* m_document = nullptr;
    QLabel* m_hint = nullptr;
};

} // namespace rehearsal
