#pragma once

#include "core/edit/script/Situation.h"
#include "core/formats/syntax/NodeWriter.h"

#include <nlohmann/json.hpp>

namespace rehearsal {

using Json = nlohmann::ordered_json;

/// Spells a command as a line of an edit script: the inverse of `ArgumentReader`.
class ArgumentWriter {
public:
    ArgumentWriter(const Level& level, const LevelStore& store, const ScriptState& state)
        : m_level(level)
        , m_store(store)
        , m_state(state)
    {}

    Json spell(Command command);

    template <typename T>
    ArgumentWriter& operator()(std::string_view key, const T& member)
    {
        m_line[std::string(key)] = jsonOf(member);
        return *this;
    }

    template <typename T>
    ArgumentWriter& maybe(std::string_view key, const T& member)
    {
        if constexpr (requires { member.empty(); })
            return member.empty() ? *this : (*this)(key, member);
        else if constexpr (std::is_enum_v<T>)
            return member == T::None ? *this : (*this)(key, member);
        else
            return (*this)(key, member);
    }

    template <typename T>
    ArgumentWriter& maybe(std::string_view key, const std::optional<T>& member)
    {
        return member ? (*this)(key, *member) : *this;
    }

    template <typename Enum>
    ArgumentWriter& choice(std::string_view key, Enum member, std::span<const std::string_view> names)
    {
        return (*this)(key, std::string(names[static_cast<int>(member)]));
    }

    ArgumentWriter& spread(const Subject& subject);
    ArgumentWriter& spread(const Property& property);
    ArgumentWriter& spread(const Clip& clip);
    ArgumentWriter& spread(const Behavior& behavior);
    ArgumentWriter& spread(const Parameter& parameter);
    ArgumentWriter& fieldValue(const Subject& subject, std::string_view name, const Value& value);

private:
    /// As Tiled's JSON has it.
    Json written(const NodeWriter::Body& body) const;
    /// With absolute paths, and links to what the script has added counted as it does.
    Properties portable(const Properties& properties) const;
    FileRef portable(const FileRef& file) const;
    ObjectId portable(ObjectId id) const;

    static Json jsonOf(const Json& plain) { return plain; }
    static Json jsonOf(Vec2 point) { return {point.x, point.y}; }
    static Json jsonOf(Cell cell) { return {cell.x, cell.y}; }
    static Json jsonOf(const CellRect& area) { return {area.x, area.y, area.width, area.height}; }
    static Json jsonOf(const PaintTiles::Dab& dab) { return {dab.cell.x, dab.cell.y, dab.gid}; }
    static Json jsonOf(const TerrainSpot& spot);
    static Json jsonOf(const Stamp& stamp);

    static Json jsonOf(const Call& condition);
    static Json jsonOf(const std::vector<Call>& actions);
    Json jsonOf(const FileRef& file) const { return portable(file).spelling(); }
    Json jsonOf(ObjectId id) const;
    Json jsonOf(const ObjectIds& ids) const;
    Json jsonOf(LayerId id) const;
    Json jsonOf(TilesetId id) const;
    Json jsonOf(const CellSet& cells) const;
    Json jsonOf(const Frame& frame) const;
    Json jsonOf(const Object& object) const;
    Json jsonOf(const Image& image) const;
    Json jsonOf(const WangSet& set) const;

    template <typename T>
    Json jsonOf(const std::vector<T>& list) const
    {
        Json items = Json::array();
        for (const T& item : list)
            items.push_back(jsonOf(item));
        return items;
    }

    const Level& m_level;
    const LevelStore& m_store;
    const ScriptState& m_state;
    Json m_line;
};

} // namespace rehearsal
