#pragma once

#include "core/level/Field.h"

namespace rehearsal {

/// Runs a behaviour.
struct Brain {
    FileRef behavior;
    ObjectId home{};

    static constexpr std::string_view name = "Brain";
    /// Before the name of a parameter of the behaviour.
    static constexpr std::string_view parameterPrefix = "Brain.param.";

    static const Fields<Brain>& fields()
    {
        static const Fields<Brain> table{
            field<&Brain::behavior>({.name = "behavior", .help = phrase("Components", "The behaviour file to run")}),
            field<&Brain::home>(
                {.name = "home", .help = phrase("Components", "The object that marks home; by default, the start")}),
        };
        return table;
    }
};

} // namespace rehearsal
