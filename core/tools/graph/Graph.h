#pragma once

#include "core/behavior/Behavior.h"

namespace rehearsal {

/// A behaviour as it is drawn. All its corners lie on a grid of `step`.
struct Graph {
    static constexpr double step = 10;
    static constexpr double cardWidth = 220;
    static constexpr double titleHeight = 30;
    static constexpr double rowHeight = 20;

    /// A transition: a row of its state's card, and the arrow from there.
    struct Exit {
        Message sentence;
        /// The card that it leads to, or -1.
        int to = -1;
        Polygon arrow;
    };

    /// A state: its name, a row for each action, and one for each transition in the order in which they are tried.
    struct Card {
        std::string name;
        /// The card of the state around it, and one past the last of those inside it.
        int parent = -1;
        int end = 0;
        std::optional<Color> color;
        bool initial = false;
        std::vector<Message> actions;
        std::vector<Exit> exits;
        std::vector<Message> warnings;
        Rect box;
        /// Around the box and the states inside it.
        Rect frame;

        Rect row(std::size_t index) const
        {
            const Vec2 corner = box.min + Vec2{0, titleHeight + rowHeight * static_cast<double>(index)};
            return {corner, corner + Vec2{cardWidth, rowHeight}};
        }
        Rect exitRow(std::size_t index) const { return row(actions.size() + index); }
    };

    /// Outer states come before inner ones. The first stands for any state. There are none if there are no states.
    std::vector<Card> cards;

    /// -1 if there is none.
    int indexOf(std::string_view state) const;
    bool holdsOthers(int card) const { return card > 0 && cards[card].end > card + 1; }
    Rect bounds() const;
};

Graph graphOf(const Behavior& behavior);

/// Puts cards where `stated` has them, finds places for the others, and moves apart those that would overlap.
void placeCards(Graph& graph, std::span<const std::optional<Vec2>> stated);
/// Leads each arrow around the cards in straight lines, with few bends, and apart from those that go elsewhere.
void routeArrows(Graph& graph);

} // namespace rehearsal
