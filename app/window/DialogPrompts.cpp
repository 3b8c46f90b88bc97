#include "app/window/DialogPrompts.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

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

} // namespace

QStringList DialogPrompts::askLevelsToOpen(const QString& folder)
{
    return QFileDialog::getOpenFileNames(QApplication::activeWindow(), tr("Open Level"), folder,
                                         tr("Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)"));
}

QString DialogPrompts::askWhereToSave(const QString& suggestion)
{
    QFileDialog dialog(QApplication::activeWindow(), tr("Save Level As"), suggestion,
                       tr("Tiled maps (*.tmx *.tmj *.json *.xml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString DialogPrompts::askWhereToSaveRun(const QString& suggestion)
{
    return QFileDialog::getSaveFileName(QApplication::activeWindow(), tr("Save Run"), suggestion,
                                        tr("Runs (*.run.json)"));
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

void DialogPrompts::tellFailure(const QString& summary, const QString& cause)
{
    PlainBox(QMessageBox::Critical, summary, cause, QMessageBox::Ok).exec();
}

} // namespace rehearsal
