#pragma once

#include "app/document/Session.h"
#include "app/preferences/AppearancePage.h"
#include "app/preferences/MacrosPage.h"
#include "app/preferences/ShortcutsPage.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace rehearsal {

/// Changes take effect as they are made, so there is nothing to confirm.
class PreferencesDialog final : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Keymap& keymap, Session& session, QSettings& settings, QWidget* parent)
        : QDialog(parent)
        , m_pages(new QTabWidget)
        , m_macros(new MacrosPage(session.macros(), session.prompts()))
    {
        setWindowTitle(tr("Preferences"));
        auto* shortcuts = new ShortcutsPage(keymap, session.prompts());
        m_pages->addTab(shortcuts, tr("Shortcuts"));
        m_pages->addTab(m_macros, tr("Macros"));
        m_pages->addTab(new AppearancePage(settings), tr("Appearance"));
        connect(m_macros, &MacrosPage::shortcutWanted, this, [this, shortcuts](const QString& name) {
            m_pages->setCurrentWidget(shortcuts);
            shortcuts->edit(macroActionId(name));
        });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_pages);
        layout->addWidget(buttons);
        resize(760, 560);
        shortcuts->setFocus();
    }

    void showMacros() { m_pages->setCurrentWidget(m_macros); }

private:
    QTabWidget* m_pages;
    MacrosPage* m_macros;
};

} // namespace rehearsal
