#include "tests/fuzz/Readers.h"

#include <cstdint>
#include <cstdlib>

// The entry of libFuzzer. READER names which one gets the bytes.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) // NOLINT(readability-identifier-naming)
{
    static const auto read =
        rehearsal::test::fuzzedReaders().at(std::getenv("READER")); // NOLINT(concurrency-mt-unsafe)
    read({reinterpret_cast<const char*>(data), size});
    return 0;
}
