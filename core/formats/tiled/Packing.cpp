#include "core/formats/tiled/Packing.h"

#include "core/base/Text.h"

#include <libdeflate.h>
#include <modp_b64.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <bit>
#include <cstring>

namespace rehearsal {
namespace {

static_assert(std::endian::native == std::endian::little, "Cells are copied to and from files as they are");

enum class Outcome : std::uint8_t { Fits, TooShort, TooLong, Damaged };

Outcome compare(std::size_t size, std::size_t expected)
{
    return size == expected ? Outcome::Fits : size < expected ? Outcome::TooShort : Outcome::TooLong;
}

Outcome inflate(std::string_view bytes, std::span<std::byte> out)
{
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    // Tiled takes either header under either name, so files that mix them up exist.
    const auto decompress = bytes.starts_with("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::size_t size = 0;
    const libdeflate_result result =
        decompress(inflater.get(), bytes.data(), bytes.size(), out.data(), out.size(), &size);
    if (result == LIBDEFLATE_SUCCESS)
        return compare(size, out.size());
    return result == LIBDEFLATE_INSUFFICIENT_SPACE ? Outcome::TooLong : Outcome::Damaged;
}

Outcome expand(std::string_view bytes, TileEncoding encoding, std::span<std::byte> out)
{
    if (encoding == TileEncoding::Base64) {
        std::memcpy(out.data(), bytes.data(), std::min(bytes.size(), out.size()));
        return compare(bytes.size(), out.size());
    }
    if (encoding != TileEncoding::Zstd)
        return inflate(bytes, out);
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) == 0)
        return compare(size, out.size());
    return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? Outcome::TooLong : Outcome::Damaged;
}

std::string deflate(std::string_view bytes, bool gzip, int level)
{
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(level < 0 ? 6 : std::min(level, 9)), libdeflate_free_compressor);
    const std::size_t room = libdeflate_gzip_compress_bound(deflater.get(), bytes.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(room); // NOLINT(*-c-arrays)
    const auto compress = gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    return {buffer.get(), compress(deflater.get(), bytes.data(), bytes.size(), buffer.get(), room)};
}

} // namespace

Result<std::string> fromBase64(std::string_view text)
{
    std::string compact(trimmed(text));
    std::erase_if(compact, isSpace);
    compact.append((4 - compact.size() % 4) % 4, '=');
    std::string bytes(modp_b64_decode_len(compact.size()), '\0');
    const std::size_t size = modp_b64_decode(bytes.data(), compact.data(), compact.size());
    if (size > bytes.size())
        return failure(say("Formats", "the data is not valid base64"));
    bytes.resize(size);
    return bytes;
}

std::string toBase64(std::string_view bytes)
{
    std::string text(modp_b64_encode_len(bytes.size()), '\0');
    text.resize(modp_b64_encode(text.data(), bytes.data(), bytes.size()));
    return text;
}

Result<CellBuffer> unpackCells(std::string_view text, TileEncoding encoding, std::size_t count)
{
    const Result<std::string> bytes = fromBase64(text);
    if (!bytes)
        return failure(bytes.error());
    CellBuffer cells(new Gid[count]);
    switch (expand(*bytes, encoding, std::as_writable_bytes(std::span(cells.get(), count)))) {
    case Outcome::Fits:
        return cells;
    case Outcome::TooShort:
        return failure(tooFewCells(count));
    case Outcome::TooLong:
        return failure(tooManyCells(count));
    case Outcome::Damaged:
        break;
    }
    return failure(say("Formats", "the compressed tile data is damaged"));
}

std::string packCells(std::span<const Gid> cells, TileEncoding encoding, int level)
{
    const std::string_view bytes(reinterpret_cast<const char*>(cells.data()), cells.size_bytes());
    if (encoding == TileEncoding::Base64)
        return toBase64(bytes);
    if (encoding != TileEncoding::Zstd)
        return toBase64(deflate(bytes, encoding == TileEncoding::Gzip, level));
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(),
                                level < 0 ? ZSTD_CLEVEL_DEFAULT : level));
    return toBase64(packed);
}

Message tooFewCells(std::size_t count)
{
    return say("Formats", "the tile data has fewer than the %1 cells that its size calls for").arg(count);
}

Message tooManyCells(std::size_t count)
{
    return say("Formats", "the tile data has more than the %1 cells that its size calls for").arg(count);
}

} // namespace rehearsal
