#include "app/render/Export.h"

#include "app/render/LevelPainter.h"
#include "app/support/Conversions.h"
#include "core/base/Parallel.h"

#include <QPainter>
#include <QtEndian>

#include <libdeflate.h>

namespace rehearsal {
namespace {

constexpr std::int64_t mostPixels = std::int64_t{1} << 29;
/// A band this large stays in the processor's cache while its layers are drawn.
constexpr int pixelsPerBand = 1 << 18;

std::string bigEndian(std::uint32_t number)
{
    std::string bytes(4, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

std::string pngChunk(std::string_view type, std::string_view data)
{
    const std::uint32_t sum = libdeflate_crc32(libdeflate_crc32(0, type.data(), type.size()), data.data(), data.size());
    return bigEndian(data.size()).append(type).append(data).append(bigEndian(sum));
}

/// Qt's writer takes longer than all the drawing. Tiles repeat exactly, so rows that are not filtered pack best,
/// and the file is then no more than a header around one libdeflate call.
std::string encodePng(std::string_view rows, QSize size)
{
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(6), libdeflate_free_compressor);
    QByteArray packed(static_cast<qsizetype>(libdeflate_zlib_compress_bound(deflater.get(), rows.size())),
                      Qt::Uninitialized);
    const std::size_t used =
        libdeflate_zlib_compress(deflater.get(), rows.data(), rows.size(), packed.data(), packed.size());
    const std::string eightBitRgba{8, 6, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", bigEndian(size.width()) + bigEndian(size.height()) + eightBitRgba)
           + pngChunk("IDAT", {packed.constData(), used}) + pngChunk("IEND", "");
}

} // namespace

Result<std::string> renderPng(const Level& level, ImageStore& images, const Overlay& overlay)
{
    const Rect bounds = pictureBounds(level);
    const Vec2 wanted = bounds.size();
    if (!bounds.valid() || wanted.x < 1 || wanted.y < 1)
        return failure(say("Images", "the map has no area to draw"));
    if (wanted.x * wanted.y > mostPixels)
        return failure(say("Images", "the picture would have more than the limit of 536 million pixels"));
    const Cell corner = cellOf(bounds.min);
    const Cell size = Cell() - cellOf(-bounds.max) - corner;
    const QRect area(corner.x, corner.y, size.x, size.y);

    // Each row starts with a 0, which names its filter.
    const qsizetype rowBytes = 1 + qsizetype{4} * area.width();
    QByteArray rows(rowBytes * area.height(), Qt::Uninitialized);
    char* const out = rows.data();
    const ObjectIndex index(level);
    const int bandHeight = std::max(64, pixelsPerBand / area.width());
    inParallel(area.height(), std::size_t{8} * bandHeight, [&](std::size_t first, std::size_t last) {
        LevelPainter levelPainter(images);
        // Not premultiplied, since a PNG is not, and faint colours would lose their precision on the way.
        QImage band(area.width(), bandHeight, QImage::Format_ARGB32);
        for (int top = static_cast<int>(first); std::cmp_less(top, last); top += bandHeight) {
            const QRect part = band.rect().translated(area.x(), area.y() + top);
            band.fill(Qt::transparent);
            QPainter painter(&band);
            painter.translate(-part.topLeft());
            levelPainter.paintLevel(painter, level, index, {.area = fromQt(QRectF(part))});
            if (overlay)
                overlay(painter);
            painter.end();
            const QImage bytes = band.convertToFormat(QImage::Format_RGBA8888);
            for (int y = 0; y < std::min(bandHeight, area.height() - top); ++y) {
                char* row = out + (top + y) * rowBytes;
                row[0] = 0;
                std::memcpy(row + 1, bytes.constScanLine(y), rowBytes - 1);
            }
        }
    });
    return encodePng({out, static_cast<std::size_t>(rows.size())}, area.size());
}

} // namespace rehearsal
