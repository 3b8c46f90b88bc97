#pragma once

#include "core/tools/graph/GraphBench.h"

namespace rehearsal {

/// What lies under the pointer in a graph.
struct GraphHit {
    /// A `Tail` is where an arrow leaves its row.
    enum class Part : std::uint8_t { Nothing, Body, Row, Edge, Tail, Arrow };

    Part part = Part::Nothing;
    int card = -1;
    int exit = -1;
};

GraphHit hitIn(const Graph& graph, const Pointer& pointer);
/// Null if the press was all there is to it.
std::unique_ptr<Gesture> beginGraphGesture(GraphBench& bench, const Pointer& pointer);

} // namespace rehearsal
