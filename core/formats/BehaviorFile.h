#pragma once

#include "core/behavior/Behavior.h"
#include "core/formats/Files.h"
#include "core/level/Assets.h"

namespace rehearsal {

class NodeReader;

/// The newest version of the format that this build reads.
constexpr int behaviorVersion = 1;
constexpr std::string_view behaviorFormat = "rehearsal.behavior";

Result<Behavior> readBehavior(std::string bytes, const std::string& path);
/// As a level has it, or else as the disk does.
Result<std::string> behaviorText(const std::string& path, const Assets& assets, const Files& files);
Result<Behavior> loadBehavior(const std::string& path, const Assets& assets, const Files& files);

// Edit scripts spell these as the file does.
Behavior readBehaviorBody(NodeReader& in);
Parameter readParameter(NodeReader& in, std::string name);
/// `verb` is the key that names the call: "do" or "if".
Call readCall(NodeReader& in, std::string_view verb);

/// The text of a behaviour with no states.
std::string emptyBehaviorText();
/// Changes only those parts of a text in which `now` differs from `old`, which is what the text says.
Result<std::string> rewriteBehavior(std::string bytes, const Behavior& old, const Behavior& now);
/// The text of the file at `path`, with its own paths spelled for another folder. One that cannot be read stays.
std::string movedBehavior(const std::string& text, const std::string& path, const std::string& folder);
/// A whole new text.
std::string writeBehavior(const Behavior& behavior);

} // namespace rehearsal
