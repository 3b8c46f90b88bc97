#include "tests/core/analysis/MadeLevels.h"

#include "core/base/CellSet.h"

namespace rehearsal::test {
namespace {

class Maker {
public:
    explicit Maker(std::uint64_t seed) : m_random(seed, 0) {}

    int below(std::size_t limit) { return static_cast<int>(m_random.next() % limit); }
    int add(Cell cell, const std::string& properties)
    {
        level.objects += thing(++m_lastId, cell, properties);
        return m_lastId;
    }
    void addPatrol(Cell from, Cell to, const std::string& more)
    {
        level.objects += line(++m_lastId, {from, to});
        add(from,
            "Hazard Route.path=#" + std::to_string(m_lastId) + " Mover.speed=" + std::to_string(1 + below(3)) + more);
    }
    void fill(const CellRect& area, char with)
    {
        for (const Cell cell : CellSet(area).cells())
            level.walls[cell.y][cell.x] = with;
    }

    MadeLevel level;

private:
    Random m_random;
    int m_lastId = 0;
};

constexpr int pitch = 8;

struct Chamber {
    Cell place;
    int parent = -1;

    Cell at(int x, int y) const { return {place.x * pitch + x, place.y * pitch + y}; }
};

/// Each comes after the one that it is entered from.
std::vector<Chamber> growChambers(Maker& maker, Cell size)
{
    std::vector<Chamber> all{{{maker.below(size.x), maker.below(size.y)}}};
    while (std::ssize(all) < std::int64_t{size.x} * size.y) {
        const int parent = maker.below(3) == 0 ? maker.below(all.size()) : static_cast<int>(all.size()) - 1;
        const Cell place = all[parent].place + std::array<Cell, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}[maker.below(4)];
        if (CellRect{0, 0, size.x, size.y}.contains(place) && std::ranges::count(all, place, &Chamber::place) == 0)
            all.push_back({place, parent});
    }
    return all;
}

} // namespace

MadeLevel makeDungeon(std::uint64_t seed)
{
    Maker maker(seed);
    const Cell size{2 + maker.below(4), 2 + maker.below(3)};
    maker.level.walls.assign(size.y * pitch + 1, std::string(size.x * pitch + 1, '#'));
    const std::vector<Chamber> chambers = growChambers(maker, size);
    const int flaw = maker.below(12);
    maker.add(chambers[0].at(1, 1), "Player Mover.speed=" + std::to_string(3 + maker.below(3)));
    maker.add(chambers.back().at(7, 7), "Goal");
    for (int index = 0; const Chamber& chamber : chambers) {
        maker.fill({chamber.at(1, 1).x, chamber.at(1, 1).y, pitch - 1, pitch - 1}, '.');
        if (index++ == 0)
            continue;
        const Cell middle = chamber.at(4, 4) + chambers[chamber.parent].at(4, 4);
        const Cell gate{middle.x / 2, middle.y / 2};
        const bool last = &chamber == &chambers.back();
        const std::string key = "key" + std::to_string(index);
        maker.fill({gate.x, gate.y, 1, 1}, last && flaw == 0 ? '#' : '.');
        if (last && flaw == 1)
            maker.add(gate, "Hazard");
        else if ((last && flaw <= 3) || maker.below(3) == 0)
            maker.add(gate, "Door.needs=" + key);
        if (!last || flaw != 2)
            maker.add((last && flaw == 3 ? chamber : chambers[maker.below(index - 1)]).at(1 + maker.below(7), 7),
                      "Pickup.item=" + key);
        // Neither comes near a wall, so there is always a way round.
        maker.add(chamber.at(3 + maker.below(3), 5), "Hazard");
        if (maker.below(2) == 0)
            maker.addPatrol(chamber.at(2, 3), chamber.at(6, 3), "");
    }
    maker.level.solvable = flaw > 3;
    maker.level.reason = flaw > 3 ? ""
                                  : std::array{"walls leave", "through a hazard", "which nothing gives",
                                               "is behind the door it opens"}[flaw];
    return maker.level;
}

MadeLevel makeCourse(std::uint64_t seed)
{
    constexpr int height = 22;
    constexpr int stretch = 10;
    Maker maker(seed);
    const int count = 4 + maker.below(6);
    const int flaw = maker.below(10);
    maker.level.walls = room(stretch * (count + 3), height);
    int ground = 17;
    maker.add({1, ground - 1}, "Player Mover.mode=platformer Mover.speed=6 Mover.dashDistance=0");
    int highest = ground;
    bool hasKey = false;
    for (int part = 0; part < count + 3; ++part) {
        const int left = part * stretch;
        const int kind = part == 0 || part >= count ? -1 : maker.below(5);
        ground = kind == 0 ? std::clamp(ground + maker.below(5) - 2, 12, 20) : ground;
        highest = std::min(highest, kind == 4 ? ground - 4 : ground);
        maker.fill({left, ground, stretch, height - ground}, '#');
        if (kind == 1)
            maker.fill({left + 4, ground, 1 + maker.below(3), height - ground}, '.');
        if (kind == 2)
            maker.add({left + 5, ground - 1}, "Hazard");
        if (kind == 3)
            maker.addPatrol({left + 2, ground - 1}, {left + 7, ground - 1}, " Mover.mode=platformer");
        if (kind == 4) {
            maker.fill({left + 3, ground - 2, 2, 2}, '#');
            maker.fill({left + 6, ground - 4, 2, 1}, '#');
            maker.add({left + 7, ground - 5}, "Pickup.item=key");
            hasKey = true;
        }
    }
    const int end = stretch * count;
    if (flaw == 0)
        maker.fill({end + 16, ground - 5, 2, 5}, '#');
    const bool isAboveAll = ground <= highest + 1;
    if (flaw == 1)
        maker.fill({end + 3, ground, 18, height - ground}, '.');
    maker.fill({end + 25, 0, 1, ground - 1}, '#');
    maker.add({end + 25, ground - 1}, hasKey ? "Door.needs=key" : "Door");
    maker.add({end + 28, ground - 1}, "Goal");
    maker.level.solvable = flaw > 1;
    maker.level.reason = flaw == 1 || (flaw == 0 && isAboveAll) ? "than the player can jump" : "";
    return maker.level;
}

MadeLevel makeClutter(std::uint64_t seed)
{
    Maker maker(seed);
    const bool falls = seed % 2 == 0;
    std::vector<std::string> walls = room(14, 12, true);
    std::string objects = thing(1, {1, 10},
                                std::string("Player Mover.speed=9 Mover.jumpHeight=")
                                    + (maker.below(2) == 0 ? "2" : "1.1") + (falls ? " Mover.mode=platformer" : ""));
    for (int id = 2; id < 110; ++id) {
        const Cell cell{maker.below(14), maker.below(11)};
        if (cell.x < 3 && cell.y > 8)
            continue;
        if (id < 30)
            objects += thing(id, cell,
                             id < 22   ? "Pickup.item=i" + std::to_string(id)
                             : id < 26 ? "Hazard"
                                       : "Door.needs=i" + std::to_string(id - 20));
        else if (id < 34)
            objects += thing(id, cell, id < 32 ? "solid" : "solid oneWay");
        else if (!falls || id < 70)
            walls[cell.y][cell.x] = '#';
    }
    return {.walls = walls, .objects = objects};
}

} // namespace rehearsal::test
