#pragma once

#include <zstd.h>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

namespace rehearsal::journal {

/// Appends one zstd frame to a text as its content comes, so that the content is never in memory whole.
class Compressor {
public:
    /// Exactly `size` bytes must follow.
    Compressor(std::string& frame, std::size_t size)
        : m_frame(frame)
        , m_gathered(std::min<std::size_t>(size, ZSTD_BLOCKSIZE_MAX), '\0')
    {
        constexpr int quickLevel = 1;
        ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_compressionLevel, quickLevel);
        ZSTD_CCtx_setPledgedSrcSize(m_context.get(), size);
    }

    void append(const char* bytes, std::size_t count)
    {
        if (count <= m_gathered.size() - m_used) [[likely]] {
            std::copy_n(bytes, count, m_gathered.data() + std::exchange(m_used, m_used + count));
            return;
        }
        compress(m_gathered.data(), std::exchange(m_used, 0), ZSTD_e_continue);
        compress(bytes, count, ZSTD_e_continue);
    }

    void finish() { compress(m_gathered.data(), m_used, ZSTD_e_end); }

private:
    void compress(const char* bytes, std::size_t count, ZSTD_EndDirective directive);

    std::string& m_frame;
    /// Most parts are a few bytes, which are not worth a call into zstd each.
    std::string m_gathered;
    std::size_t m_used = 0;
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> m_context{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

} // namespace rehearsal::journal
