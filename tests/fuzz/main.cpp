#include "tests/fuzz/Readers.h"

#include <cstdint>
#include <cstdlib>

// The entry of libFuzzer, which chose its name. READER names which one gets the bytes, before any thread starts.
// NOLINTBEGIN(readability-identifier-naming, concurrency-mt-unsafe)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const auto read = rehearsal::test::fuzzedReaders().at(std::getenv("READER"));
    read({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, concurrency-mt-unsafe)
