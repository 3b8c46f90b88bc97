#include "app/document/Exports.h"
#include "app/window/dialogs/LevelDialogs.h"
#include "app/window/menus/Menus.h"

namespace rehearsal {

MenuSpec fileMenu(MenuContext at)
{
    const auto severalOpen = [at] { return at.session().documents().size() > (at.isOpen() ? 1 : 0); };
    const auto sample = [at](const char* id, Phrase label, const char* name) {
        return ActionSpec{
            .id = id, .label = label, .run = [at, name] { at.session().openSample(QLatin1StringView(name)); }};
    };
    const auto withDocument = [at](ActionSpec spec, auto member) {
        return at.onLevel(std::move(spec),
                          [at, member](Workbench& /*bench*/) { (at.session().*member)(at.document()); });
    };
    return {
        phrase("Actions", "&File"),
        {{{.id = "file.new",
           .label = phrase("Actions", "&New…"),
           .icon = "file-earmark-plus",
           .keys = {"Ctrl+N"},
           .run = [at] { askForNewLevel(at.session(), &at.window()); }},
          {.id = "file.newTopDown",
           .label = phrase("Actions", "New &Top-down Level"),
           .icon = "map",
           .run = [at] { at.session().create({}); }},
          {.id = "file.newPlatformer",
           .label = phrase("Actions", "New Plat&former Level"),
           .icon = "bar-chart-steps",
           .run = [at] { at.session().create({NewLevel::Kind::Platformer, {60, 16}}); }}},
         {{.id = "file.open",
           .label = phrase("Actions", "&Open…"),
           .icon = "folder2-open",
           .keys = {"Ctrl+O"},
           .run = [at] { at.session().askAndOpen(); }},
          {.id = "file.clearRecent",
           .label = phrase("Actions", "&Clear Recent Files"),
           .run = [at] { at.session().clearRecentFiles(); },
           .submenu = phrase("Actions", "Open &Recent")},
          {.id = "file.reopen",
           .label = phrase("Actions", "Reopen C&losed Level"),
           .keys = {"Ctrl+Shift+T"},
           .run = [at] { at.session().reopen(); }}},
         inSubmenu(phrase("Actions", "Open Sa&mple"),
                   {sample("file.meadow", phrase("Actions", "&Meadow Sample"), "meadow"),
                    sample("file.vault", phrase("Actions", "&Stealth Sample"), "vault"),
                    sample("file.hills", phrase("Actions", "&Platformer Sample"), "hills")}),
         {withDocument({"file.save", phrase("Actions", "&Save"), "save", {"Ctrl+S"}}, &Session::save),
          withDocument({"file.saveAs", phrase("Actions", "Save &As…"), nullptr, {"Ctrl+Shift+S"}}, &Session::saveAs),
          at.onLevel({"file.export", phrase("Actions", "&Export as Image…"), "file-earmark-image", {"Ctrl+E"}},
                     [at](Workbench& /*bench*/) { Exports(at.session(), at.document()).saveImage(); })},
         {{.id = "file.next",
           .label = phrase("Actions", "Ne&xt Level"),
           .keys = {"Ctrl+Tab", "Alt+Right"},
           .run = [at] { at.window().tabs().cycle(1); },
           .enabled = severalOpen},
          {.id = "file.previous",
           .label = phrase("Actions", "&Previous Level"),
           .keys = {"Ctrl+Shift+Backtab", "Alt+Left"},
           .run = [at] { at.window().tabs().cycle(-1); },
           .enabled = severalOpen},
          {.id = "file.start",
           .label = phrase("Actions", "Start Pa&ge"),
           .icon = "house",
           .run = [at] { at.session().setCurrent(nullptr); }}},
         {withDocument({"file.close", phrase("Actions", "&Close"), nullptr, {"Ctrl+W"}}, &Session::close),
          {.id = "file.quit",
           .label = phrase("Actions", "&Quit"),
           .icon = "box-arrow-right",
           .keys = {"Ctrl+Q"},
           .run = [at] { at.window().close(); }}}}};
}

} // namespace rehearsal
