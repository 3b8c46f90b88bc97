#include "app/window/dialogs/DifferencesDialog.h"

#include "app/controls/Labels.h"
#include "app/support/Conversions.h"
#include "core/edit/Differences.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>
#include <QWidget>

namespace rehearsal {
namespace {

class DifferencesDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DifferencesDialog)

public:
    DifferencesDialog(const QString& name, const Result<std::vector<Difference>>& found, QWidget* parent)
        : QDialog(parent)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Differences in %1").arg(name));
        auto* list = new QTreeWidget;
        list->setObjectName("differences");
        list->setAccessibleName(windowTitle());
        list->setHeaderLabels({tr("What"), tr("Here"), tr("On the disk")});
        list->setRootIsDecorated(false);
        list->header()->setSectionResizeMode(QHeaderView::Stretch);
        for (const Difference& each : found.value_or(std::vector<Difference>())) {
            auto* item =
                new QTreeWidgetItem(list, {translated(each.what), translated(each.here), translated(each.onDisk)});
            for (int column = 0; column < item->columnCount(); ++column)
                item->setToolTip(column, plainTooltip(item->text(column)));
        }
        const QString remark =
            !found           ? translated(found.error())
            : found->empty() ? tr("They differ only in order, spelling or what Rehearsal does not edit.")
            : found->size() == mostDifferences ? tr("Only the first %1 are listed.").arg(mostDifferences)
                                               : QString();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(list, 1);
        if (!remark.isEmpty())
            layout->addWidget(plainLabel(remark));
        layout->addWidget(buttons);
        resize(720, 400);
    }
};

} // namespace

void showDifferences(const QString& name, const Result<std::vector<Difference>>& found, QWidget* parent)
{
    (new DifferencesDialog(name, found, parent))->open();
}

} // namespace rehearsal
