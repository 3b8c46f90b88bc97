#pragma once

#include "core/sim/World.h"
#include "core/sim/systems/Scene.h"
#include "tests/support/Fixtures.h"

namespace rehearsal::test {

using Kind = ActorCommand::Kind;

/// An object of 12 by 12 pixels in the middle of a cell. `properties` are "name=value" between spaces; a value of
/// "#7" links to an object, and a name alone is true. With a `prefab` from the stock it has that one's size.
std::string thing(int id, Cell cell, const std::string& properties, const std::string& prefab = {});
/// A polyline through the middles of cells.
std::string line(int id, const std::vector<Cell>& cells);
/// An empty room, or with `floor` one whose bottom row is solid.
std::vector<std::string> room(int width, int height, bool floor = false);

/// A world to try things in. Places are in tiles, and actors are named by their objects' ids.
class Run {
public:
    /// `behavior` is what follows the version in the file "b.json", if there is one.
    Run(const std::vector<std::string>& walls, const std::string& objects, const std::string& behavior = {});
    explicit Run(const std::string& path);

    World& world() { return *m_world; }
    const std::shared_ptr<const Stage>& stage() const { return m_stage; }
    /// The first thing that is broken or odd, without its folder.
    std::string note() const;

    int index(int id) const { return m_world->indexOf(static_cast<ObjectId>(id)); }
    Vec2 at(int id) const { return m_world->scene().position(index(id)); }
    std::string state(int id) const { return std::string(m_world->actor(index(id)).state); }
    bool present(int id) const { return m_world->actor(index(id)).present; }
    double health(int id) const { return m_world->snapshot().vitals[index(id)].health; }
    Outcome outcome() const { return m_world->snapshot().outcome; }

    Run& give(int id, Kind kind, Vec2 vector = {});
    Run& wait(double seconds);
    /// Steps until `holds` does, and returns whether it did in time.
    bool until(const std::function<bool()>& holds, double seconds = 20);
    bool reaches(int id, const std::string& name, double seconds = 20);
    /// Puts an actor in the middle of a cell, as no command could.
    void put(int id, Cell cell);

private:
    void open(const std::string& path);

    Sandbox m_box;
    std::shared_ptr<const Stage> m_stage;
    std::optional<World> m_world;
};

} // namespace rehearsal::test
