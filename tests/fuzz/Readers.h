#pragma once

#include <map>
#include <string>

namespace rehearsal::test {

/// By name, each reader of ours with what is then done with its result. Whatever the bytes, they must return.
const std::map<std::string, void (*)(std::string)>& fuzzedReaders();

} // namespace rehearsal::test
