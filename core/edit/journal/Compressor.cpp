#include "core/edit/journal/Compressor.h"

#include <array>

namespace rehearsal::journal {

void Compressor::compress(const char* bytes, std::size_t count, ZSTD_EndDirective directive)
{
    std::array<char, 8192> piece{};
    ZSTD_inBuffer in{bytes, count, 0};
    for (std::size_t left = 1; directive == ZSTD_e_end ? left > 0 : in.pos < in.size;) {
        ZSTD_outBuffer out{piece.data(), piece.size(), 0};
        left = ZSTD_compressStream2(m_context.get(), &out, &in, directive);
        // With the size right, nothing else can go wrong.
        if (ZSTD_isError(left) != 0)
            throw std::bad_alloc();
        m_frame.append(piece.data(), out.pos);
    }
}

} // namespace rehearsal::journal
