#include "app/document/Exports.h"
#include "app/preview/PreviewPanel.h"
#include "app/window/MainWindow.h"
#include "app/window/menus/Menus.h"

#include <QCoreApplication>
#include <QDockWidget>

namespace rehearsal {
namespace {

class PlayContext : public MenuContext {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    using MenuContext::MenuContext;

    MenuSpec menu() const
    {
        const auto playing = [*this] { return isOpen() && playback().isPlaying(); };
        MenuSpec spec{
            phrase("Actions", "&Play"),
            {{{.id = "play.toggle",
               .label = phrase("Actions", "&Play or Pause"),
               .keys = {"F5"},
               .run = [*this] { playback().setPlaying(!playback().isPlaying()); },
               .text = [playing] { return playing() ? tr("&Pause") : tr("&Play"); },
               .currentIcon = [playing] { return playing() ? "pause-fill" : "play-fill"; }},
              {.id = "play.step",
               .label = phrase("Actions", "&Step"),
               .icon = "chevron-bar-right",
               .keys = {"."},
               .run = [*this] { step(); },
               .repeats = true},
              {.id = "play.stepBack",
               .label = phrase("Actions", "Step &Back"),
               .icon = "chevron-bar-left",
               .keys = {","},
               .run = [*this] { skip(-1); },
               .repeats = true},
              {.id = "play.skip",
               .label = phrase("Actions", "S&kip a Second"),
               .keys = {">"},
               .run = [*this] { skip(ticksPerSecond); },
               .repeats = true},
              {.id = "play.rewind",
               .label = phrase("Actions", "Rewi&nd a Second"),
               .keys = {"<"},
               .run = [*this] { skip(-ticksPerSecond); },
               .repeats = true},
              {.id = "play.showEvent", .label = phrase("Actions", "S&how Event"), .run = [*this] { showEvent(); }},
              {.id = "play.restart",
               .label = phrase("Actions", "&Restart"),
               .icon = "skip-start-fill",
               .keys = {"Shift+F5"},
               .run = [*this] { playback().restart(); }},
              {.id = "play.faster",
               .label = phrase("Actions", "F&aster"),
               .run = [*this] { playback().setSpeed(playback().speed() * 2); }},
              {.id = "play.slower",
               .label = phrase("Actions", "Slo&wer"),
               .run = [*this] { playback().setSpeed(playback().speed() / 2); }}},
             {{.id = "play.takeControl",
               .label = phrase("Actions", "&Take Control"),
               .icon = "controller",
               .keys = {"F6"},
               .run = [*this] { takeControl(); }},
              {.id = "play.saveRun",
               .label = phrase("Actions", "Sa&ve Run…"),
               .run = [*this] { Exports(session(), document()).saveRun(); }},
              {.id = "play.openRun",
               .label = phrase("Actions", "&Open Run…"),
               .run = [*this] { Exports(session(), document()).openRun(); }}},
             {{.id = "play.follow",
               .label = phrase("Actions", "&Follow Character"),
               .icon = "bullseye",
               .run = [*this] { view().setFollowing(!view().isFollowing()); },
               .checked = [*this] { return view().isFollowing(); }},
              detail("show.sprites", phrase("Actions", "Show Sprites"), RunDetail::Sprites),
              detail("show.stateColors", phrase("Actions", "Show State Colours"), RunDetail::StateColors),
              detail("show.stateNames", phrase("Actions", "Show State Names"), RunDetail::StateNames),
              detail("show.sight", phrase("Actions", "Show Sight Cones"), RunDetail::Sight),
              detail("show.paths", phrase("Actions", "Show Paths"), RunDetail::Paths),
              detail("show.health", phrase("Actions", "Show Health"), RunDetail::Health)}}};
        for (ActionGroup& group : spec.groups) {
            for (ActionSpec& action : group)
                action.enabled = [*this] { return isOpen(); };
        }
        return spec;
    }

    MenuSpec keys() const
    {
        MenuSpec menu{phrase("Actions", "In the preview"),
                      {{key("game.left", phrase("Actions", "Move Left"), {"A", "Left"}, GameKey::Left),
                        key("game.right", phrase("Actions", "Move Right"), {"D", "Right"}, GameKey::Right),
                        key("game.up", phrase("Actions", "Move Up"), {"W", "Up"}, GameKey::Up),
                        key("game.down", phrase("Actions", "Move Down"), {"S", "Down"}, GameKey::Down),
                        key("game.attack", phrase("Actions", "Attack"), {"J"}, GameKey::Attack),
                        key("game.jump", phrase("Actions", "Jump"), {"K", "Space"}, GameKey::Jump),
                        key("game.special", phrase("Actions", "Special Attack"), {"L"}, GameKey::Special),
                        key("game.shoot", phrase("Actions", "Shoot"), {"I"}, GameKey::Shoot),
                        key("game.dash", phrase("Actions", "Dash"), {"Shift"}, GameKey::Dash),
                        key("game.swapWeapon", phrase("Actions", "Swap Weapon"), {"Q"}, GameKey::SwapWeapon),
                        key("game.interact", phrase("Actions", "Interact"), {"E"}, GameKey::Interact),
                        {.id = "game.takeBack",
                         .label = phrase("Actions", "Take Back a Move"),
                         .keys = {"Z"},
                         .context = KeyContext::Preview,
                         .run = [*this] { playback().takeBack(); }},
                        {.id = "game.replay",
                         .label = phrase("Actions", "Replay the Run"),
                         .keys = {"R"},
                         .context = KeyContext::Preview,
                         .run = [*this] { playback().steer(&Pilot::replay); }},
                        {.id = "game.leave",
                         .label = phrase("Actions", "Stop Replay or Give Back Control"),
                         .keys = {"Esc"},
                         .context = KeyContext::Preview,
                         .run = [*this] { leave(); }}}},
                      false};
        for (ActionSpec& spec : menu.groups[0])
            spec.enabled = [*this] { return session().current() != nullptr; };
        return menu;
    }

private:
    Playback& playback() const { return Playback::of(document()); }
    PreviewView& view() const { return window().preview().view(); }

    ActionSpec detail(const char* id, Phrase label, RunDetail which) const
    {
        return {.id = id,
                .label = label,
                .run = [*this, which] { view().toggle(which); },
                .checked = [*this, which] { return view().shows(which); }};
    }

    ActionSpec key(const char* id, Phrase label, std::vector<const char*> defaults, GameKey which) const
    {
        return {.id = id,
                .label = label,
                .keys = std::move(defaults),
                .context = KeyContext::Preview,
                .run = [*this, which] { playback().steer([which](Pilot& pilot) { pilot.press(which); }); },
                .release = [*this, which] { playback().steer([which](Pilot& pilot) { pilot.release(which); }); }};
    }

    /// Unlike a skip, it passes on the game keys that are down.
    void step() const
    {
        playback().setPlaying(false);
        playback().steer(&Pilot::step);
    }

    void skip(int ticks) const { playback().seek(playback().playhead() + ticks); }

    void showEvent() const
    {
        const Event event = playback().pilot() ? playback().pilot()->timeline().headline() : Event();
        if (event.kind != Event::Kind::None)
            playback().showEvent(event);
    }

    void takeControl() const
    {
        playback().steer([ids = bench().selection()](Pilot& pilot) { pilot.takeControl(ids); });
        playback().setPlaying(true);
        window().panels().show("panel.preview");
        view().activateWindow();
        view().setFocus();
        view().setFollowing(true);
    }

    void leave() const
    {
        if (playback().pilot() && playback().pilot()->isReplaying()) {
            playback().steer(&Pilot::stopReplay);
            return;
        }
        playback().steer(&Pilot::giveBack);
        window().tabs().canvas()->setFocus();
    }
};

} // namespace

MenuSpec playMenu(MenuContext at)
{
    return PlayContext(at.window()).menu();
}

MenuSpec gameKeys(MenuContext at)
{
    return PlayContext(at.window()).keys();
}

} // namespace rehearsal
