#pragma once

#include "core/sim/brain/Vocabulary.h"
#include "core/tools/graph/GraphBench.h"

namespace rehearsal {

/// One of the things that can be picked from a list.
struct Offer {
    std::string key;
    Message label;
    Message help;
    bool available = true;

    bool operator==(const Offer&) const = default;
};

/// Takes what the user typed, or the key of what was picked.
using Answer = std::function<Result<>(const std::string&)>;

struct DetailButton {
    enum class Kind : std::uint8_t { Add, Remove, Earlier, Later, And, Or };

    Kind kind = Kind::Add;
    Message name;
    Answer act;
    /// If there are any, one is picked first.
    std::vector<Offer> offers;
};

/// One line of the form beside a graph.
struct DetailRow {
    /// A `Pick` shows its label, and searches its offers. A `Choice` shows them all, and for `Text` they are
    /// suggestions.
    enum class Kind : std::uint8_t { Heading, Warning, Pick, Link, Text, Choice, Flag, Color };

    Kind kind = Kind::Text;
    /// It stays the same while the row means the same.
    std::string id;
    Message label;
    std::string text;
    /// What counts while the text is empty.
    std::string usual;
    int depth = 0;
    Answer set;
    std::vector<Offer> offers;
    std::vector<DetailButton> buttons;
};

/// Of the selected state or transition, or else of the whole behaviour. They are good until the graph changes.
std::vector<DetailRow> detailsOf(GraphBench& bench);

/// Gives a call's place another call, or with none takes it away. The commands declare what the new one needs.
using CallChange = std::function<Result<>(std::optional<Call>, std::vector<Command>)>;

std::vector<Offer> wordOffers(const GraphBench& bench, WordKind kind);
/// Passes `change` the call for one of those offers, with such of `old`'s arguments as it takes.
Answer pickingWord(GraphBench& bench, WordKind kind, CallChange change, Call old = {});
/// Appends the rows of an action or condition, and returns the position of the first.
std::size_t addCallRows(std::vector<DetailRow>& rows, GraphBench& bench, const Call& call, WordKind kind,
                        const std::string& id, int depth, const CallChange& change);

} // namespace rehearsal
