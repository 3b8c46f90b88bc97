#include "app/analysis/PlaytestDialog.h"
#include "app/analysis/PlaytestsPanel.h"
#include "app/document/Exports.h"
#include "app/document/Staging.h"
#include "app/support/Conversions.h"
#include "app/window/menus/Menus.h"

namespace rehearsal {
namespace {

/// A playtest names its level, so that must be in a file first.
void addPlaytest(MenuContext at, const std::function<Result<std::string>(Playtests&)>& add)
{
    Document& document = at.document();
    if (document.isUnplaced() && !at.session().save(document))
        return;
    const Result<std::string> path = add(Playtests::of(document));
    if (!path) {
        at.session().tell(MenuText::tr("The playtest was not saved."), path.error());
        return;
    }
    at.window().panels().show("panel.playtests");
    Playtests::of(document).run();
    Q_EMIT document.noticed(MenuText::tr("Saved %1").arg(toQt(*path)));
}

void editPlaytest(MenuContext at)
{
    Document& document = at.document();
    const auto stage =
        withStage(at.session().waiter(), document, [](std::shared_ptr<const Stage> made) { return made; });
    if (!stage) {
        document.bench().refuse(stage.error());
        return;
    }
    auto* dialog = new PlaytestDialog(*at.window().panels().playtests().chosenPlaytest(), *stage, &at.window());
    QObject::connect(dialog, &QDialog::accepted, &document, [at, dialog, &document] {
        if (const Result<> written = Playtests::of(document).write(dialog->playtest()))
            Playtests::of(document).run();
        else
            at.session().prompts().tellFailure(MenuText::tr("The playtest was not saved."),
                                               translated(written.error()));
    });
    dialog->open();
}

} // namespace

MenuSpec checkMenu(MenuContext at)
{
    const auto solving = [at](bool unseen) {
        return [at, unseen](Workbench& /*bench*/) {
            at.window().panels().show("panel.playtests");
            Solving::of(at.document()).start(unseen);
        };
    };
    const auto adding = [at](auto add) { return [at, add](Workbench& /*bench*/) { addPlaytest(at, add); }; };
    const auto run = [at](Workbench& /*bench*/) {
        at.window().panels().show("panel.playtests");
        Playtests::of(at.document()).run();
    };
    return {
        phrase("Actions", "&Check"),
        {{at.onLevel(
             {"check.problems", phrase("Actions", "Show &Problems"), "exclamation-triangle-fill", {"Ctrl+Shift+M"}},
             [at](Workbench& /*bench*/) { at.window().panels().show("panel.problems"); })},
         {at.onLevel({"check.solve", phrase("Actions", "&Solve"), "trophy-fill", {"F7"}}, solving(false)),
          at.onLevel({"check.solveUnseen", phrase("Actions", "Solve &Unseen"), "eye-slash", {"Shift+F7"}},
                     solving(true))},
         {at.onLevel({"check.addRun", phrase("Actions", "Save Run as Play&test"), "plus-lg"},
                     adding([at](Playtests& playtests) { return playtests.addCurrentRun(at.session().waiter()); })),
          at.onLevel({"check.addSolver", phrase("Actions", "&New Playtest for the Solver")},
                     adding(&Playtests::addForSolver)),
          at.onLevel(
              {"check.edit", phrase("Actions", "&Edit Playtest…"), "pencil-square"},
              [at](Workbench& /*bench*/) { editPlaytest(at); },
              [at](const Workbench& /*bench*/) {
                  return at.window().panels().playtests().chosenPlaytest() != nullptr;
              }),
          at.onLevel({"check.run", phrase("Actions", "&Run Playtests"), "play-fill", {"Ctrl+F7"}}, run),
          at.onLevel(
              {"check.exportHeat", phrase("Actions", "Export &Heatmap…")},
              [at](Workbench& /*bench*/) { Exports(at.session(), at.document()).saveImage(at.document().overlay()); },
              [at](const Workbench& /*bench*/) { return at.document().overlay() != nullptr; })}}};
}

} // namespace rehearsal
