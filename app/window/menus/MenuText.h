#pragma once

#include "app/actions/Actions.h"

#include <QCoreApplication>

namespace rehearsal {

/// Translates the texts of menus that are not in the action table.
struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(Actions)
};

} // namespace rehearsal
