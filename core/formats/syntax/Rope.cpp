#include "core/formats/syntax/Rope.h"

#include <algorithm>
#include <utility>

namespace rehearsal {
namespace {

constexpr std::size_t worthAPiece = 1024;
/// A longer tail would be copied each time it grew.
constexpr std::size_t longestTail = std::size_t{1} << 16;

} // namespace

void Rope::closeTail()
{
    if (!m_tail.empty())
        m_pieces.emplace_back(std::exchange(m_tail, {}));
}

void Rope::append(std::string_view text)
{
    if (m_tail.size() + text.size() > longestTail) {
        closeTail();
        m_tail.reserve(longestTail);
    }
    m_tail += text;
}

void Rope::borrow(std::string_view text)
{
    if (text.size() < worthAPiece) {
        append(text);
        return;
    }
    closeTail();
    m_pieces.emplace_back(text);
}

void Rope::append(Rope&& other)
{
    Rope taken = std::move(other);
    if (taken.m_pieces.empty() && taken.m_tail.size() < worthAPiece) {
        append(taken.m_tail);
        return;
    }
    closeTail();
    taken.closeTail();
    std::ranges::move(taken.m_pieces, std::back_inserter(m_pieces));
}

std::string Rope::joined() &&
{
    closeTail();
    const auto view = [](const Piece& piece) {
        return std::visit([](const auto& text) { return std::string_view(text); }, piece);
    };
    std::size_t size = 0;
    for (const Piece& piece : m_pieces)
        size += view(piece).size();
    std::string whole;
    whole.reserve(size);
    for (Piece& piece : m_pieces) {
        whole += view(piece);
        piece = std::string_view();
    }
    return whole;
}

} // namespace rehearsal
