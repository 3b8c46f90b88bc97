#pragma once

#include "core/base/Result.h"
#include "core/level/Object.h"

namespace rehearsal {

class Transaction;

// Points and angles are on the screen at scale 1, and offsets are in level pixels.

/// With no layer, a new object layer is made for it.
struct PlaceObject {
    LayerId layer{};
    Object object;

    static constexpr std::string_view keyword = "placeObject";
    void describe(auto& a) { a("layer", layer)("object", object); }
    Result<Message> perform(Transaction& transaction) const;
};

struct MoveObjects {
    ObjectIds ids;
    Vec2 by;

    static constexpr std::string_view keyword = "moveObjects";
    void describe(auto& a) { a("ids", ids).maybe("dx", by.x).maybe("dy", by.y); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Links among the copies lead to the copies.
struct DuplicateObjects {
    ObjectIds ids;
    Vec2 by;

    /// Whether each copy comes right after its original, and not at the end of its layer.
    bool inPlace = false;

    static constexpr std::string_view keyword = "duplicateObjects";
    void describe(auto& a) { a("ids", ids).maybe("dx", by.x).maybe("dy", by.y).maybe("inPlace", inPlace); }
    Result<Message> perform(Transaction& transaction) const;
};

struct RemoveObjects {
    ObjectIds ids;

    static constexpr std::string_view keyword = "removeObjects";
    void describe(auto& a) { a("ids", ids); }
    Result<Message> perform(Transaction& transaction) const;
};

enum class Axis : std::uint8_t { Horizontal, Vertical };
constexpr std::array<std::string_view, 2> axisNames{"horizontal", "vertical"};

/// Mirrors objects together, about their middle.
struct FlipObjects {
    ObjectIds ids;
    Axis direction = Axis::Horizontal;

    static constexpr std::string_view keyword = "flipObjects";
    void describe(auto& a) { a("ids", ids).choice("direction", direction, axisNames); }
    Result<Message> perform(Transaction& transaction) const;
};

struct RotateObjects {
    ObjectIds ids;
    /// Clockwise.
    double degrees = 0;
    /// By default, their middle.
    std::optional<Vec2> pivot;

    static constexpr std::string_view keyword = "rotateObjects";
    void describe(auto& a) { a("ids", ids)("degrees", degrees).maybe("pivot", pivot); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Stretches each object along its own axes, away from a point.
struct ScaleObjects {
    ObjectIds ids;
    Vec2 factor{1, 1};
    /// By default, their middle.
    std::optional<Vec2> origin;

    static constexpr std::string_view keyword = "scaleObjects";
    void describe(auto& a) { a("ids", ids)("factor", factor).maybe("origin", origin); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Makes an object a polygon or a polyline. The points are relative to its position.
struct SetPoints {
    ObjectId id{};
    Polygon points;
    bool closed = true;

    static constexpr std::string_view keyword = "setPoints";
    void describe(auto& a) { a("id", id)("points", points).maybe("closed", closed); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Changes where objects stand in their layers' lists. One step goes past the next object that they overlap.
struct OrderObjects {
    enum class To : std::uint8_t { Higher, Lower, Top, Bottom };

    ObjectIds ids;
    To to = To::Top;

    static constexpr std::string_view keyword = "orderObjects";
    static constexpr std::array<std::string_view, 4> names{"higher", "lower", "top", "bottom"};
    void describe(auto& a) { a("ids", ids).choice("to", to, names); }
    Result<Message> perform(Transaction& transaction) const;
};

struct AlignObjects {
    enum class Edge : std::uint8_t { Left, Centre, Right, Top, Middle, Bottom };

    ObjectIds ids;
    Edge edge = Edge::Left;

    static constexpr std::string_view keyword = "alignObjects";
    static constexpr std::array<std::string_view, 6> names{"left", "center", "right", "top", "middle", "bottom"};
    void describe(auto& a) { a("ids", ids).choice("edge", edge, names); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Evens out the gaps between objects. The outer two stay.
struct DistributeObjects {
    ObjectIds ids;
    Axis direction = Axis::Horizontal;

    static constexpr std::string_view keyword = "distributeObjects";
    void describe(auto& a) { a("ids", ids).choice("direction", direction, axisNames); }
    Result<Message> perform(Transaction& transaction) const;
};

/// They stay where they are on the screen.
struct MoveToLayer {
    ObjectIds ids;
    LayerId layer{};

    static constexpr std::string_view keyword = "moveToLayer";
    void describe(auto& a) { a("ids", ids)("layer", layer); }
    Result<Message> perform(Transaction& transaction) const;
};

} // namespace rehearsal
