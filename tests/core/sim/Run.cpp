#include "tests/core/sim/Run.h"

namespace rehearsal::test {

std::string thing(int id, Cell cell, const std::string& properties, const std::string& prefab)
{
    std::string text = "<object id=\"" + std::to_string(id) + "\" x=\"" + std::to_string(cell.x * 16 + 2) + "\" y=\""
                       + std::to_string(cell.y * 16 + (prefab.empty() ? 2 : 14));
    text += prefab.empty() ? R"(" width="12" height="12">)"
                           : "\" template=\"" + samples + "/rehearsal-stock/" + prefab + ".tx\">";
    text += "<properties>";
    for (const std::string_view property : split(properties, ' ')) {
        const std::size_t equals = property.find('=');
        const std::string_view value = equals == std::string_view::npos ? "true" : property.substr(equals + 1);
        const bool file = value.ends_with(".json") || value.ends_with(".tx");
        const char* type = value == "true" || value == "false" ? "bool"
                           : value.starts_with('#')            ? "object"
                           : parseNumber(value)                ? "float"
                           : file                              ? "file"
                                                               : "string";
        if (!property.empty())
            text.append("<property name=\"")
                .append(property.substr(0, equals))
                .append("\" type=\"")
                .append(type)
                .append("\" value=\"")
                .append(value.substr(value.starts_with('#') ? 1 : 0))
                .append("\"/>");
    }
    return text + "</properties></object>\n";
}

std::string line(int id, const std::vector<Cell>& cells)
{
    std::string points;
    for (const Cell cell : cells)
        points += std::to_string(cell.x * 16 + 8) + ',' + std::to_string(cell.y * 16 + 8) + ' ';
    return "<object id=\"" + std::to_string(id) + "\"><polyline points=\"" + points + "\"/></object>\n";
}

std::vector<std::string> room(int width, int height, bool floor)
{
    std::vector rows(height, std::string(width, '.'));
    rows.back().assign(width, floor ? '#' : '.');
    return rows;
}

Run::Run(const std::vector<std::string>& walls, const std::string& objects, const std::string& behavior)
{
    m_box.write("b.json", R"({"format":"rehearsal.behavior","version":1,)"
                          "\n" + behavior
                              + '}');
    m_box.write("child.tx",
                "<template>" + thing(0, {}, "Mover Spawner.prefab=child.tx Spawner.every=0.01") + "</template>");
    const std::string size =
        "width=\"" + std::to_string(walls[0].size()) + "\" height=\"" + std::to_string(walls.size()) + '"';
    open(m_box.write("m.tmx", tmx(layerOf("Walls", walls) + "<objectgroup>" + objects + "</objectgroup>", size)));
}

Run::Run(const std::string& path)
{
    open(path);
}

void Run::open(const std::string& path)
{
    Opened map(path);
    m_stage = Stage::of(map.level(), map.store).value();
    m_world.emplace(m_stage, 1);
}

std::string Run::note() const
{
    if (m_stage->notes.empty())
        return {};
    const CastingNote& first = m_stage->notes[0];
    return Error{first.message(), fileNameOf(first.error.file), first.error.line}.text();
}

Run& Run::give(int id, Kind kind, Vec2 vector)
{
    m_world->give(static_cast<ObjectId>(id), {kind, vector});
    return *this;
}

Run& Run::wait(double seconds)
{
    until([] { return false; }, seconds);
    return *this;
}

bool Run::until(const std::function<bool()>& holds, double seconds)
{
    for (int left = ticksIn(seconds); left > 0; --left) {
        m_world->step();
        if (holds())
            return true;
    }
    return false;
}

bool Run::reaches(int id, const std::string& name, double seconds)
{
    return until([&] { return state(id) == name; }, seconds);
}

void Run::put(int id, Cell cell)
{
    WorldState changed = m_world->snapshot();
    changed.bodies[index(id)].position = cell.centre();
    m_world->restore(changed);
}

} // namespace rehearsal::test
