#include "app/preferences/MacrosPage.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QListWidget>
#include <QVBoxLayout>

namespace rehearsal {

MacrosPage::MacrosPage(Macros& macros, Prompts& prompts, QWidget* parent)
    : QWidget(parent)
    , m_macros(macros)
    , m_prompts(prompts)
    , m_list(new QListWidget)
{
    m_list->setObjectName("macros");
    m_list->setAccessibleName(tr("Macros"));
    auto* row = new QHBoxLayout;
    m_needOne = {addButton(*row, "macroShortcut", tr("Set Shortcut"), [this] { Q_EMIT shortcutWanted(current()); }),
                 addButton(*row, "renameMacro", tr("Rename…"), [this] { rename(); }),
                 addButton(*row, "deleteMacro", tr("Delete"), [this] {
                     if (m_prompts.askToDeleteMacro(current()))
                         m_macros.remove(current());
                 })};
    row->addStretch();
    addButton(*row, "importMacro", tr("Import…"), [this] { importScripts(); });
    m_needOne.append(addButton(*row, "exportMacro", tr("Export…"), [this] { exportScript(); }));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        hintLabel(tr("Record one from the Macros menu. Each is an edit script, which rehearsal-cli apply also runs.")));
    layout->addWidget(m_list, 1);
    layout->addLayout(row);
    connect(&macros, &Macros::listChanged, this, &MacrosPage::refresh);
    refresh();
}

QString MacrosPage::current() const
{
    return m_list->currentItem() ? m_list->currentItem()->text() : QString();
}

void MacrosPage::refresh()
{
    const int row = m_list->currentRow();
    m_list->clear();
    m_list->addItems(m_macros.names());
    m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
    for (QWidget* button : std::as_const(m_needOne))
        button->setEnabled(m_list->count() > 0);
}

void MacrosPage::tell(const Result<>& outcome)
{
    if (!outcome)
        m_prompts.tellFailure(tr("The macro stays as it was."), translated(outcome.error()));
}

void MacrosPage::rename()
{
    if (const QString name = m_prompts.askName(tr("Rename Macro"), current()); !name.isEmpty())
        tell(m_macros.rename(current(), name).map([](const QString& /*given*/) {}));
}

void MacrosPage::importScripts()
{
    for (const QString& path :
         m_prompts.askFiles(tr("Import Macros"), {}, tr("Edit scripts (*.jsonl);;All files (*)"))) {
        tell(Files().read(path.toStdString()).and_then([&](std::string script) {
            return m_macros.add(QFileInfo(path).completeBaseName(), std::move(script))
                .map([](const QString& /*given*/) {});
        }));
    }
}

void MacrosPage::exportScript()
{
    const QString own = m_macros.pathOf(current());
    const QString path = m_prompts.askWhereToWrite(tr("Export Macro"), QDir::home().filePath(QFileInfo(own).fileName()),
                                                   tr("Edit scripts (*.jsonl)"));
    if (path.isEmpty())
        return;
    tell(Files().read(own.toStdString()).and_then([&](std::string script) {
        return writeFiles(std::array{OutputFile{path.toStdString(), std::move(script)}});
    }));
}

} // namespace rehearsal
