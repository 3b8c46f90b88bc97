#pragma once

#include "core/base/FileRef.h"
#include "core/base/Message.h"

#include <tl/expected.hpp>

#include <string>

namespace rehearsal {

/// What is wrong, and where. Warnings have the same shape.
struct Error {
    Message cause;
    std::string file;
    int line = 0;

    /// "file:line: cause", without the parts that are not known.
    Message message() const
    {
        const std::string place = line > 0 ? file + ':' + std::to_string(line) : file;
        return place.empty() ? cause : say("Errors", "%1: %2").arg(place).arg(cause);
    }

    std::string text() const { return message().text(); }

    /// With only the name of its file.
    Error brief() const { return {cause, fileNameOf(file), line}; }

    bool operator==(const Error&) const = default;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> failure(Message cause, std::string file = {}, int line = 0)
{
    return failure(Error{std::move(cause), std::move(file), line});
}

} // namespace rehearsal
