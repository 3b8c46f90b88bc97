#pragma once

namespace rehearsal {

/// Makes one visitor of several lambdas.
template <typename... Functions>
struct Overloaded : Functions... { // NOLINT(misc-multiple-inheritance): that is the idiom
    using Functions::operator()...;
};

template <typename... Functions>
Overloaded(Functions...) -> Overloaded<Functions...>;

} // namespace rehearsal
