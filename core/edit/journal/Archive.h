#pragma once

#include "core/base/Limits.h"
#include "core/edit/journal/Members.h"

#include <bit>
#include <cstring>

namespace rehearsal::journal {

// Values as bytes. Numbers are as in memory, a list follows its length, and a structure is its members in order.

static_assert(std::endian::native == std::endian::little);

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Takes bytes only to count them.
struct Tally {
    std::size_t size = 0;

    void append(const char* /*bytes*/, std::size_t count) { size += count; }
};

template <typename Sink>
class ArchiveWriter {
public:
    explicit ArchiveWriter(Sink& sink) : m_sink(sink) {}

    void operator()(const auto&... values) { (write(values), ...); }

private:
    template <typename T>
    void write(const T& value)
    {
        if constexpr (Scalar<T>)
            m_sink.append(reinterpret_cast<const char*>(&value), sizeof value);
        else
            std::apply(*this, membersOf(value));
    }

    template <typename T>
    void writeList(std::span<const T> items)
    {
        write(static_cast<std::uint32_t>(items.size()));
        if constexpr (Scalar<T>)
            m_sink.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
        else
            std::ranges::for_each(items, *this);
    }

    void write(const std::string& text) { writeList<char>(text); }
    void write(const FileRef& file) { (*this)(file.spelling(), file.target()); }
    void write(const Properties& properties) { write(properties.list()); }
    void write(const TiledFile& file) { (*this)(file.path(), file.bytes().value_or("")); }

    void write(const TileGrid& grid)
    {
        const std::vector<CellRect> chunks = grid.chunks();
        write(static_cast<std::uint32_t>(chunks.size()));
        for (const CellRect& chunk : chunks)
            (*this)(chunk.origin(), grid.read(chunk));
    }

    template <typename T>
    void write(const std::vector<T>& list)
    {
        writeList<T>(list);
    }

    template <typename T>
    void write(const std::map<std::string, T>& map)
    {
        write(static_cast<std::uint32_t>(map.size()));
        for (const auto& [key, value] : map)
            (*this)(key, value);
    }

    template <typename T>
    void write(const std::optional<T>& value)
    {
        value ? (*this)(true, *value) : write(false);
    }

    template <typename T>
    void write(const Cow<T>& value)
    {
        value.sharesWith({}) ? write(false) : (*this)(true, *value);
    }

    template <typename... Kinds>
    void write(const std::variant<Kinds...>& value)
    {
        write(static_cast<std::uint8_t>(value.index()));
        std::visit(*this, value);
    }

    Sink& m_sink;
};

/// What `ArchiveReader` throws for bytes that no writer made.
struct Garbled : std::exception {};

class ArchiveReader {
public:
    /// `types` are for the texts of files, which it reads again.
    ArchiveReader(std::string_view bytes, const PropertyTypes& types) : m_rest(bytes), m_types(types) {}

    template <typename T>
    T next()
    {
        T value{};
        read(value);
        return value;
    }

    /// Of the text or list that follows. No item is shorter than a byte.
    std::size_t length()
    {
        const auto count = next<std::uint32_t>();
        if (count > m_rest.size())
            throw Garbled();
        return count;
    }

private:
    void take(void* into, std::size_t size)
    {
        if (size > m_rest.size())
            throw Garbled();
        m_rest.remove_prefix(m_rest.copy(static_cast<char*>(into), size));
    }

    template <typename T>
    void read(T& value)
    {
        if constexpr (Scalar<T>)
            take(&value, sizeof value);
        else
            std::apply([this](auto&... members) { (this->read(members), ...); }, membersOf(value));
    }

    void read(bool& flag) { flag = next<std::uint8_t>() != 0; }

    void read(std::string& text)
    {
        text.resize(length());
        take(text.data(), text.size());
    }

    void read(FileRef& file)
    {
        auto spelling = next<std::string>();
        file = FileRef::stored(std::move(spelling), next<std::string>());
    }

    void read(Properties& properties)
    {
        if (auto list = next<std::vector<Property>>(); !list.empty())
            properties = Properties(std::move(list));
    }

    void read(TiledFile& file)
    {
        const auto path = next<std::string>();
        Result<TiledFile> parsed = TiledFile::read(next<std::string>(), path, m_types);
        if (!parsed)
            throw Garbled();
        file = std::move(*parsed);
    }

    void read(TileGrid& grid)
    {
        for (std::size_t left = length(); left > 0; --left) {
            const auto origin = next<Cell>();
            const CellRect chunk{origin.x, origin.y, TileGrid::chunkSide, TileGrid::chunkSide};
            const auto gids = next<std::vector<Gid>>();
            if (std::ssize(gids) != chunk.area())
                throw Garbled();
            grid.write(chunk, gids);
        }
    }

    template <typename T>
    void read(std::vector<T>& list)
    {
        if constexpr (Scalar<T>) {
            list.resize(length());
            take(list.data(), list.size() * sizeof(T));
        } else {
            if (++m_depth > 4 * limits::nesting)
                throw Garbled();
            for (std::size_t left = length(); left > 0; --left)
                read(list.emplace_back());
            --m_depth;
        }
    }

    template <typename T>
    void read(std::map<std::string, T>& map)
    {
        for (std::size_t left = length(); left > 0; --left)
            read(map[next<std::string>()]);
    }

    template <typename T>
    void read(std::optional<T>& value)
    {
        if (next<bool>())
            read(value.emplace());
    }

    template <typename T>
    void read(Cow<T>& value)
    {
        if (next<bool>())
            read(value.edit());
    }

    template <typename... Kinds>
    void read(std::variant<Kinds...>& value)
    {
        int left = next<std::uint8_t>();
        if (!((left-- == 0 && (read(value.template emplace<Kinds>()), true)) || ...))
            throw Garbled();
    }

    std::string_view m_rest;
    const PropertyTypes& m_types;
    int m_depth = 0;
};

} // namespace rehearsal::journal
