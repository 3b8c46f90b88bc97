#pragma once

#include "app/document/Macros.h"
#include "app/document/Prompts.h"

#include <QWidget>
#include <QWidgetList>

class QListWidget;

namespace rehearsal {

/// Lists the macros, to rename, delete, import and export.
class MacrosPage final : public QWidget {
    Q_OBJECT

public:
    MacrosPage(Macros& macros, Prompts& prompts, QWidget* parent = nullptr);

Q_SIGNALS:
    void shortcutWanted(const QString& name);

private:
    QString current() const;
    void refresh();
    void rename();
    void importScripts();
    void exportScript();
    void tell(const Result<>& outcome);

    Macros& m_macros;
    Prompts& m_prompts;
    QListWidget* m_list;
    QWidgetList m_needOne;
};

} // namespace rehearsal
