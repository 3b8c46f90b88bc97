#include "core/formats/syntax/Rope.h"

#include <algorithm>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace rehearsal {
namespace {

constexpr std::size_t worthAPiece = 1024;
/// A longer tail would be copied each time it grew.
constexpr std::size_t longestTail = std::size_t{1} << 16;

/// glibc keeps freed blocks of a piece's size, so that the text would be in memory twice over.
void giveBackFreeMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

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
    const std::size_t worthGivingBack = std::max(size / 16, std::size_t{2} << 20);
    for (std::size_t freed = 0; Piece& piece : m_pieces) {
        whole += view(piece);
        freed += std::holds_alternative<std::string>(piece) ? view(piece).size() : 0;
        piece = std::string_view();
        if (freed >= worthGivingBack) {
            giveBackFreeMemory();
            freed = 0;
        }
    }
    return whole;
}

} // namespace rehearsal
