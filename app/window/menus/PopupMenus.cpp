#include "app/window/menus/PopupMenus.h"

#include "app/support/Conversions.h"
#include "app/window/menus/MenuText.h"
#include "core/tools/actions/SelectionActions.h"

#include <QCursor>
#include <QDir>
#include <QMenu>

namespace rehearsal {
namespace {

void addLayerMoves(QMenu& menu, Document& document)
{
    QMenu* layers = menu.addMenu(MenuText::tr("Move to &Layer"));
    for (const StyledLayer& styled : styledLayers(document.level().map())) {
        if (styled.layer->kind != LayerKind::Objects)
            continue;
        QAction* move = layers->addAction(
            withoutMnemonics(toQt(styled.layer->name)), &document,
            [&bench = document.bench(), id = styled.layer->id] { bench.run(MoveToLayer{bench.selection(), id}); });
        layers->insertAction(layers->actions().constFirst() == move ? nullptr : layers->actions().constFirst(), move);
    }
    layers->setEnabled(!document.bench().selection().empty() && layers->actions().size() > 1);
}

} // namespace

void showCanvasMenu(Document& document, const ObjectIds& stack, const Actions& actions, QWidget* parent)
{
    constexpr std::size_t mostListed = 30;
    auto* menu = new QMenu(parent);
    menu->setObjectName("canvasMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ObjectId id : std::span(stack).first(std::min(stack.size(), mostListed)))
        menu->addAction(withoutMnemonics(translated(nameOf(document.level(), ObjectIds{id}))), &document,
                        [&document, id] { document.bench().select({id}); });
    if (stack.empty() && document.bench().tool() == Tool::EditPoints) {
        actions.addTo(*menu, {"edit.delete", "points.join", "points.split", "points.deleteSide", nullptr,
                              "points.extend", "points.close"});
    } else if (stack.empty()) {
        actions.addTo(*menu, {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", nullptr,
                              "tool.route", "prefab.make", "prefab.apply", "prefab.reset", "prefab.detach", nullptr,
                              "object.flipHorizontally", "object.flipVertically", "object.toTop", "object.toBottom"});
        addLayerMoves(*menu, document);
    }
    menu->popup(QCursor::pos());
}

void listRecentFilesIn(QAction* last, Session& session)
{
    auto* menu = qobject_cast<QMenu*>(last->associatedObjects().constFirst());
    QObject::connect(menu, &QMenu::aboutToShow, &session, [menu, last, &session] {
        menu->clear();
        for (const QString& path : session.recentFiles())
            menu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), &session,
                            [&session, path] { session.open(path); });
        menu->addSeparator();
        menu->addAction(last);
    });
}

} // namespace rehearsal
