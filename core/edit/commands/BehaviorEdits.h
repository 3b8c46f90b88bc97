#pragma once

#include "core/edit/Editor.h"

namespace rehearsal {

// What the commands on behaviours are made of.

/// Runs `change` on a copy of a behaviour, and applies it if it then differs and has no more faults than before.
Result<Message> changeBehavior(Transaction& transaction, const FileRef& file,
                               const std::function<Result<Message>(Behavior&)>& change);
/// The same for one of its states.
Result<Message> changeState(Transaction& transaction, const FileRef& file, const std::string& name,
                            const std::function<Result<Message>(State&)>& change);

Message noSuchState(const std::string& name);
/// For a state, a parameter or a variable.
Result<> checkName(const std::string& name);

} // namespace rehearsal
