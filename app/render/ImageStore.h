#pragma once

#include "core/base/Result.h"
#include "core/level/Image.h"

#include <QImage>

#include <map>
#include <mutex>

namespace rehearsal {

/// The pictures of one level, each read once. Several threads may use it at once.
class ImageStore {
public:
    ImageStore();

    /// Premultiplied, with the transparent colour taken out. Null if it cannot be read.
    QImage picture(const Image& image);
    /// Why a picture cannot be used, as far as its header or an earlier read tells.
    std::optional<Error> problemWith(const std::string& path);

    /// Makes the next use of a picture read it again.
    void forget(const std::string& path);
    void forgetAll();
    /// Takes what another store has read in place of its own.
    void copyFrom(ImageStore& other);
    /// From now on, a picture is read from another file.
    void redirect(const std::string& path, const std::string& to);

private:
    std::string fileOf(const std::string& path) const { return m_files.contains(path) ? m_files.at(path) : path; }

    std::map<std::string, std::string> m_files;
    std::mutex m_mutex;
    std::map<std::pair<std::string, std::uint32_t>, QImage> m_pictures;
    std::map<std::string, std::optional<Error>> m_problems;
};

/// Multiplies a picture by a colour.
QImage tinted(const QImage& picture, Color tint);

} // namespace rehearsal
