#pragma once

#include "core/edit/History.h"
#include "core/tools/Picking.h"
#include "tests/support/Fixtures.h"

namespace rehearsal::test {

/// A level on a workbench, used as the mouse would use it.
struct Desk {
    explicit Desk(const std::string& text)
        : map(box.write("m.tmx",
                        replaced(text, R"(tilecount="16"/>)",
                                 R"(tilecount="16"><image source="t.png" width="64" height="64"/></tileset>)")))
    {
        bench.onRefusal = [this](const Error& error) { refusal = error.text(); };
    }

    const Level& level() const { return map.level(); }
    const Object& object(int id) const { return *level().findObject(static_cast<ObjectId>(id)); }
    void select(std::initializer_list<int> numbers)
    {
        ObjectIds ids;
        for (const int each : numbers)
            ids.push_back(static_cast<ObjectId>(each));
        bench.select(ids);
    }

    Vec2 centreOf(Cell cell) const { return level().grid().centreOf(cell); }

    /// `keys` has s for Shift, c for Ctrl, a for Alt and 2 for a double click.
    static Pointer at(Vec2 position, std::string_view keys = {})
    {
        const auto has = [&](char key) { return keys.find(key) != std::string_view::npos; };
        return {position, has('s'), has('c'), has('a'), has('2'), 0.25};
    }

    void drag(Vec2 from, Vec2 to, std::string_view keys = {}, Button button = Button::Left)
    {
        bench.press(at(from, keys), button);
        bench.move(at(to, keys));
        bench.release(button);
    }
    void dragCells(Cell from, Cell to, std::string_view keys = {}, Button button = Button::Left)
    {
        drag(centreOf(from), centreOf(to), keys, button);
    }
    void click(Vec2 position, std::string_view keys = {}) { drag(position, position, keys); }

    /// A layer's cells: a base-36 digit for each gid, a dot for none and a slash between rows.
    std::string picture(int layer = 0) const
    {
        std::string text;
        for (int y = 0; y < level().map().height; ++y) {
            for (int x = 0; x < level().map().width; ++x)
                text +=
                    ".123456789abcdefghijklmnopqrstuvwxyz"[withoutFlags(level().map().layers[layer].cells.at({x, y}))
                                                           % 36];
            text += y + 1 < level().map().height ? "/" : "";
        }
        return text;
    }

    Sandbox box;
    Opened map;
    History history{map.editor};
    Workbench bench{map.editor};
    std::string refusal;
};

/// Attributes for a map of 8 by 8 in each orientation, finite and infinite.
inline std::vector<std::string> everyKindOfMap()
{
    std::vector<std::string> kinds;
    for (const char* orientation :
         {R"("orthogonal")", R"("isometric")", R"("oblique" skewx="8")",
          R"("staggered" staggeraxis="y" staggerindex="odd")", R"("staggered" staggeraxis="x" staggerindex="even")",
          R"("hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="even")",
          R"("hexagonal" hexsidelength="16" staggeraxis="x" staggerindex="odd")"}) {
        for (const char* infinite : {"0", "1"})
            kinds.push_back(std::string(R"(width="8" height="8" tilewidth="32" tileheight="16" orientation=)")
                            + orientation + " infinite=\"" + infinite + '"');
    }
    return kinds;
}

} // namespace rehearsal::test
