#pragma once

#include "app/actions/KeyBinding.h"
#include "core/base/Result.h"

#include <QMap>

#include <functional>

namespace rehearsal {

/// By the ids of their actions, the keys that differ from the defaults.
using KeyChoices = QMap<QString, KeyBindings>;

/// `check` may refuse an action's keys, given the choices before them in the file.
using KeyCheck = std::function<Result<>(const QString& id, const KeyBindings& keys, const KeyChoices& earlier)>;

Result<KeyChoices> readKeymap(std::string bytes, const std::string& path, const KeyCheck& check);
std::string writeKeymap(const KeyChoices& choices);

} // namespace rehearsal
