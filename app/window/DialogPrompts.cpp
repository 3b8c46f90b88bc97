#include "app/window/DialogPrompts.h"

#include "app/controls/Labels.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace rehearsal {
namespace {

/// A box whose text is never read as markup.
class PlainBox final : public QMessageBox {
public:
    PlainBox(Icon sign, const QString& summary, const QString& detail, StandardButtons buttons)
        : QMessageBox(sign, QApplication::applicationDisplayName(), summary + QStringLiteral("\n\n") + detail, buttons,
                      QApplication::activeWindow())
    {
        setTextFormat(Qt::PlainText);
    }
};

/// A box enters its text as it loses the focus. During a wait that would change the level behind the back of the work.
class TypingKeeper final : public QObject {
public:
    TypingKeeper()
    {
        if (QWidget* focused = QApplication::focusWidget();
            focused && focused->testAttribute(Qt::WA_InputMethodEnabled))
            focused->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override { return event->type() == QEvent::FocusOut; }
};

bool askToDestroy(const QString& question, const QString& outcome, const QString& verb)
{
    PlainBox box(QMessageBox::Warning, question, outcome, QMessageBox::Cancel);
    const QPushButton* destroy = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == destroy;
}

} // namespace

QStringList DialogPrompts::askLevelsToOpen(const QString& folder)
{
    return askFiles(tr("Open Level"), folder, tr("Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)"));
}

QString DialogPrompts::askWhereToSave(const QString& suggestion)
{
    return askWhereToWrite(tr("Save Level As"), suggestion, tr("Tiled maps (*.tmx *.tmj *.json *.xml)"));
}

QString DialogPrompts::askWhereToWrite(const QString& title, const QString& suggestion, const QString& filter)
{
    QFileDialog dialog(QApplication::activeWindow(), title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QStringList DialogPrompts::askFiles(const QString& title, const QString& folder, const QString& filter)
{
    return QFileDialog::getOpenFileNames(QApplication::activeWindow(), title, folder, filter);
}

Prompts::Others DialogPrompts::askAboutOtherLevels(const QStringList& levels, const QStringList& failures)
{
    const QString trouble =
        failures.isEmpty() ? QString()
                           : QStringLiteral("\n\n") + tr("These cannot be updated:") + u'\n' + failures.join(u'\n');
    PlainBox box(QMessageBox::Question,
                 tr("A tileset has a new layout or name. Update the other levels that use it, so that they keep their "
                    "pictures?"),
                 levels.join(u'\n') + trouble, QMessageBox::Cancel);
    const QPushButton* leave = box.addButton(tr("Leave Them"), QMessageBox::DestructiveRole);
    QPushButton* update = box.addButton(tr("Update Them"), QMessageBox::AcceptRole);
    box.setDefaultButton(update);
    box.exec();
    return box.clickedButton() == update  ? Others::Update
           : box.clickedButton() == leave ? Others::Leave
                                          : Others::Cancel;
}

QString DialogPrompts::askWhereIs(const QString& missing)
{
    const QFileInfo file(missing);
    return QFileDialog::getOpenFileName(QApplication::activeWindow(), tr("Locate %1").arg(file.fileName()),
                                        file.path());
}

Prompts::Unsaved DialogPrompts::askAboutUnsaved(const QString& name)
{
    PlainBox box(QMessageBox::Warning, tr("Save the changes to %1?").arg(name), tr("They are lost if you do not."),
                 QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Save      ? Unsaved::Save
           : answer == QMessageBox::Discard ? Unsaved::Discard
                                            : Unsaved::Cancel;
}

Prompts::Conflict DialogPrompts::askAboutNewer(const QStringList& paths)
{
    PlainBox box(QMessageBox::Warning, tr("Saving would overwrite changes that were made outside this tab:"),
                 paths.join(u'\n'), QMessageBox::Cancel);
    const QPushButton* overwrite = box.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
    QPushButton* saveAs = box.addButton(tr("Save As…"), QMessageBox::AcceptRole);
    box.setDefaultButton(saveAs);
    box.exec();
    return box.clickedButton() == overwrite ? Conflict::Overwrite
           : box.clickedButton() == saveAs  ? Conflict::SaveAs
                                            : Conflict::Cancel;
}

bool DialogPrompts::askAboutLosses(const QStringList& losses)
{
    constexpr int mostShown = 12;
    PlainBox box(QMessageBox::Warning, tr("This format leaves some things out. Save all the same?"),
                 losses.mid(0, mostShown).join(u'\n'), QMessageBox::Save | QMessageBox::Cancel);
    if (losses.size() > mostShown)
        box.setDetailedText(losses.join(u'\n'));
    return box.exec() == QMessageBox::Save;
}

QString DialogPrompts::askName(const QString& title, const QString& suggestion)
{
    QInputDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(title);
    dialog.setLabelText(tr("Name"));
    dialog.setTextValue(suggestion);
    dialog.resize(400, 0);
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().simplified() : QString();
}

bool DialogPrompts::askToClearHistory(const QString& name)
{
    return askToDestroy(tr("Clear the history of %1?").arg(name),
                        tr("The level stays as it is, and none of its steps can be undone any more."), tr("Clear"));
}

bool DialogPrompts::askToDeleteMacro(const QString& name)
{
    return askToDestroy(tr("Delete the macro %1?").arg(name), tr("That cannot be undone."), tr("Delete"));
}

bool DialogPrompts::showWait(const Wait& wait)
{
    if (wait.isDoneBy(wait.patience))
        return true;
    TypingKeeper keeper;
    QProgressDialog dialog(QApplication::activeWindow());
    dialog.setLabel(plainLabel(wait.what));
    dialog.setRange(0, 0);
    dialog.setMinimumWidth(360);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (wait.isDoneBy({}))
            dialog.accept();
    });
    poll.start(10);
    return dialog.exec() == QDialog::Accepted;
}

void DialogPrompts::tellFailure(const QString& summary, const QString& cause)
{
    PlainBox(QMessageBox::Critical, summary, cause, QMessageBox::Ok).exec();
}

} // namespace rehearsal
