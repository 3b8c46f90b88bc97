#pragma once

#include "app/actions/KeyBinding.h"
#include "core/base/Message.h"
#include "core/tools/Tool.h"

#include <functional>

namespace rehearsal {

/// One thing that the user can do. Menus, toolbars, keys and Preferences all come from a table of these.
struct ActionSpec {
    /// Stored in users' keymaps, so it never changes.
    std::string id;
    /// With its mnemonic.
    Phrase label;
    const char* icon = nullptr;
    /// In the portable spelling.
    std::vector<const char*> keys;
    KeyContext context = KeyContext::Window;
    /// Two actions may share a key if one is for tile layers and the other for object layers.
    Scope scope = Scope::Any;
    std::function<void()> run;
    /// Only for an action that lasts while its key is down.
    std::function<void()> release;
    /// Without one it is always enabled.
    std::function<bool()> enabled;
    /// Only for an action that is on or off.
    std::function<bool()> checked;
    // Only for an action whose label or icon changes.
    std::function<QString()> text;
    std::function<const char*()> currentIcon;
    /// Whether holding its key down repeats it.
    bool repeats = false;
    /// Whether a drag goes on. Otherwise it is finished first, so that the action finds the level as the user sees it.
    bool keepsGesture = false;
    /// Actions in a row that have the same one go into a menu of that name.
    Phrase submenu;
    /// In place of the label, for what the user has named.
    QString ownName;
};

/// The actions between two separators.
using ActionGroup = std::vector<ActionSpec>;

struct MenuSpec {
    Phrase title;
    std::vector<ActionGroup> groups;
    bool inMenuBar = true;
};

using ActionTable = std::vector<MenuSpec>;

} // namespace rehearsal
