#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rehearsal {

/// Text that is put together from parts without copying the long ones.
class Rope {
public:
    Rope() = default;
    explicit Rope(std::string text) : m_tail(std::move(text)) {}

    void append(std::string_view text);
    /// The text must outlive the rope.
    void borrow(std::string_view text);
    void append(Rope&& other);

    bool empty() const { return m_pieces.empty() && m_tail.empty(); }
    std::string joined() &&;

private:
    using Piece = std::variant<std::string_view, std::string>;

    void closeTail();

    std::vector<Piece> m_pieces;
    std::string m_tail;
};

} // namespace rehearsal
