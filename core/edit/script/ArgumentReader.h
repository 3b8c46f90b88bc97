#pragma once

#include "core/edit/script/Situation.h"
#include "core/formats/syntax/NodeReader.h"

namespace rehearsal {

/// Fills in a command's members, as its `describe` names them, from one line of an edit script.
class ArgumentReader {
public:
    ArgumentReader(NodeReader& in, const Editor& editor, const ScriptState& state)
        : m_in(in)
        , m_editor(editor)
        , m_level(editor.level())
        , m_state(state)
    {}

    template <typename T>
    ArgumentReader& operator()(std::string_view key, T& member)
    {
        read(m_in.required(key), member);
        return *this;
    }

    /// The member stays as it is if the key is absent.
    template <typename T>
    ArgumentReader& maybe(std::string_view key, T& member)
    {
        return m_in.part(key) ? (*this)(key, member) : *this;
    }

    template <typename Enum>
    ArgumentReader& choice(std::string_view key, Enum& member, std::span<const std::string_view> names)
    {
        member = static_cast<Enum>(positionIn(m_in.required(key), names));
        return *this;
    }

    // These take several keys of the line.
    ArgumentReader& spread(Subject& subject);
    ArgumentReader& spread(Property& property);
    ArgumentReader& spread(Clip& clip);
    ArgumentReader& spread(Behavior& behavior);
    ArgumentReader& spread(Parameter& parameter);
    /// "value", in the type that the subject's field has.
    ArgumentReader& fieldValue(const Subject& subject, std::string_view name, Value& value);

private:
    std::size_t positionIn(const Node& node, std::span<const std::string_view> names) const;
    /// `shape` shows what the list should look like. With a `count`, it must have that many items.
    std::vector<Node> itemsOf(const Node& node, std::string_view shape = "[…]", std::size_t count = 0) const;
    int coordinate(const Node& node) const;
    /// The level's gid for one of the script's.
    Gid tileFor(Gid gid) const;
    /// A negative id counts the objects that the script has added.
    ObjectId objectFor(ObjectId id) const;
    void resolveLinks(Properties& properties) const;
    const ObjectIds& selection() const;

    void read(const Node& node, int& number) const;
    void read(const Node& node, double& number) const;
    void read(const Node& node, bool& flag) const;
    void read(const Node& node, std::string& text) const;
    void read(const Node& node, FileRef& file) const;
    void read(const Node& node, Gid& gid) const;
    void read(const Node& node, ObjectId& id) const;
    void read(const Node& node, ObjectIds& ids) const;
    void read(const Node& node, LayerId& id) const;
    void read(const Node& node, TilesetId& id) const;
    void read(const Node& node, Vec2& point) const;
    void read(const Node& node, Cell& cell) const;
    void read(const Node& node, CellRect& area) const;
    void read(const Node& node, CellSet& cells) const;
    void read(const Node& node, PaintTiles::Dab& dab) const;
    void read(const Node& node, TerrainSpot& spot) const;
    void read(const Node& node, Stamp& stamp) const;
    void read(const Node& node, Frame& frame) const;
    void read(const Node& node, Object& object) const;
    void read(const Node& node, Image& image) const;
    void read(const Node& node, WangSet& set) const;
    void read(const Node& node, Call& call) const;
    void read(const Node& node, NamedTileset& tileset) const;

    template <typename T>
    void read(const Node& node, std::vector<T>& list) const
    {
        for (const Node& item : itemsOf(node))
            read(item, list.emplace_back());
    }

    template <typename T>
    void read(const Node& node, std::optional<T>& value) const
    {
        read(node, value.emplace());
    }

    NodeReader& m_in;
    const Editor& m_editor;
    const Level& m_level;
    const ScriptState& m_state;
    std::vector<NamedTileset> m_tilesets = m_state.tilesets.empty() ? m_state.tilesets : namedTilesets(m_level);
};

} // namespace rehearsal
