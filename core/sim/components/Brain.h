#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Brain {
    FileRef behavior;
    ObjectId home{};

    bool operator==(const Brain&) const = default;

    static constexpr std::string_view name = "Brain";
    static constexpr Phrase help = phrase("Components", "Runs a behaviour, which is a state machine.");
    /// "Brain.param.NAME" is this character's value for a parameter of the behaviour.
    static constexpr std::string_view family = "Brain.param.";

    static Fields<Brain> fields()
    {
        return {
            field<&Brain::behavior>(setting("behavior", phrase("Components", "Behaviour"),
                                            phrase("Components", "The behaviour file to run"))),
            field<&Brain::home>(
                setting("home", phrase("Components", "Home"),
                        phrase("Components", "The id of the object that marks home; 0 for where it starts"))),
        };
    }
};

} // namespace rehearsal
