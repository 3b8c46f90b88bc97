#include "app/render/ImageStore.h"

#include "app/support/Conversions.h"
#include "core/base/Limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace rehearsal {
namespace {

Error unreadable(const QImageReader& reader, const std::string& path)
{
    return {say("Images", "the image cannot be read: %1").arg(reader.errorString().toStdString()), path};
}

std::optional<Error> checkHeader(QImageReader& reader, const std::string& path)
{
    if (!path.empty() && !QFileInfo(toQt(path)).isFile())
        return Error{say("Files", "the file does not exist"), path};
    reader.setDecideFormatFromContent(true);
    if (!reader.canRead())
        return unreadable(reader, path);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > limits::imageSide)
        return Error{say("Images", "the image is larger than the limit of 16,384 pixels a side"), path};
    return std::nullopt;
}

QImage withoutColor(QImage picture, Color color)
{
    picture.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(picture.scanLine(y)), picture.width()), color.argb, 0);
    return picture;
}

} // namespace

ImageStore::ImageStore()
{
    // Our own limit on the sides stands in for Qt's lower one on the bytes.
    QImageReader::setAllocationLimit(0);
}

QImage ImageStore::picture(const Image& image)
{
    if (image.empty())
        return {};
    const std::string& path = image.source.target();
    const std::pair key(path.empty() ? *image.data : path, image.transparent.value_or(Color{0}).argb);
    std::unique_lock lock(m_mutex);
    if (const auto known = m_pictures.find(key); known != m_pictures.end())
        return known->second;
    const QString file = toQt(fileOf(path));
    // Other threads can read other pictures meanwhile.
    lock.unlock();

    QBuffer embedded;
    embedded.setData(QByteArray::fromStdString(*image.data));
    QImageReader reader;
    path.empty() ? reader.setDevice(&embedded) : reader.setFileName(file);
    std::optional<Error> problem = checkHeader(reader, path);
    QImage read = problem ? QImage() : reader.read();
    if (!problem && read.isNull())
        problem = unreadable(reader, path);
    read.setDevicePixelRatio(1);
    if (image.transparent)
        read = withoutColor(std::move(read), *image.transparent);
    read.convertTo(QImage::Format_ARGB32_Premultiplied);

    lock.lock();
    m_problems[path] = std::move(problem);
    return m_pictures.try_emplace(key, std::move(read)).first->second;
}

std::optional<Error> ImageStore::problemWith(const std::string& path)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_problems.try_emplace(path);
    if (isNew) {
        QImageReader reader(toQt(fileOf(path)));
        entry->second = checkHeader(reader, path);
    }
    return entry->second;
}

void ImageStore::forget(const std::string& path)
{
    const std::scoped_lock lock(m_mutex);
    m_problems.erase(path);
    m_pictures.erase(m_pictures.lower_bound({path, 0}), m_pictures.upper_bound({path, UINT32_MAX}));
}

void ImageStore::forgetAll()
{
    const std::scoped_lock lock(m_mutex);
    m_problems.clear();
    m_pictures.clear();
}

void ImageStore::copyFrom(ImageStore& other)
{
    const std::scoped_lock lock(m_mutex, other.m_mutex);
    m_files = other.m_files;
    m_pictures = other.m_pictures;
    m_problems = other.m_problems;
}

void ImageStore::redirect(const std::string& path, const std::string& to)
{
    const std::scoped_lock lock(m_mutex);
    m_files[path] = to;
}

QImage tinted(const QImage& picture, Color tint)
{
    if (tint == Color() || picture.isNull())
        return picture;
    QImage result = picture;
    QPainter painter(&result);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(result.rect(), QColor::fromRgb(tint.argb));
    // Multiplying made every pixel opaque, so the picture's alpha and the tint's are put back.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, picture);
    painter.fillRect(result.rect(), toQt(tint));
    painter.end();
    return result;
}

} // namespace rehearsal
