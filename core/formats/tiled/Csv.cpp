#include "core/formats/tiled/Csv.h"

#include "core/base/Text.h"
#include "core/formats/tiled/Packing.h"

#include <charconv>
#include <utility>

namespace rehearsal {
namespace {

constexpr std::size_t longestGid = 10;

/// Reads the value at `at` and the comma after it. Returns null if it is not a gid.
const char* readCell(const char* at, const char* end, Gid& gid)
{
    while (at != end && isSpace(*at))
        ++at;
    const char* start = at;
    gid = 0;
    for (; at != end && isDigit(*at); ++at)
        gid = gid * 10 + (*at - '0');
    if (at != start && at - start < std::ptrdiff_t{longestGid} && at != end && *at == ',')
        return at + 1;

    at = std::find(at, end, ',');
    const std::optional<Gid> unusual = parseGid({start, at});
    gid = unusual.value_or(0);
    return unusual ? std::min(at + 1, end) : nullptr;
}

char* put(char* out, Gid gid)
{
    if (gid < 10) {
        *out = static_cast<char>('0' + gid);
        return out + 1;
    }
    return std::to_chars(out, out + longestGid, gid).ptr;
}

/// The offset after `count` more commas.
std::size_t skipCells(std::string_view text, std::size_t at, std::int64_t count)
{
    constexpr std::int64_t block = 128;
    for (; count > block && at + block < text.size(); at += block) {
        std::uint8_t commas = 0;
        for (const char c : text.substr(at, block))
            commas += c == ',' ? 1 : 0;
        count -= commas;
    }
    for (; count > 0; ++at)
        count -= text[at] == ',' ? 1 : 0;
    return at;
}

} // namespace

std::optional<Gid> parseGid(std::string_view text)
{
    const std::optional<std::int64_t> number = parseInteger(text);
    if (!number || (!std::in_range<std::int32_t>(*number) && !std::in_range<Gid>(*number)))
        return std::nullopt;
    return static_cast<Gid>(*number);
}

Result<> readCsv(std::string_view text, const CellRect& area, TileGrid& grid)
{
    const char* at = text.data();
    const char* end = at + text.size();
    const auto refuse = [&](Message cause) {
        const std::size_t offset = text.find_first_not_of(" \t\r\n", at - text.data());
        return failure(std::move(cause), {}, lineAt(text, offset) - 1);
    };
    if (area.area() > std::ssize(text)) {
        at = end;
        return refuse(tooFewCells(area.area()));
    }

    std::vector<Gid> row(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (Gid& gid : row) {
            const char* next = readCell(at, end, gid);
            if (!next && trimmed({at, end}).empty())
                return refuse(tooFewCells(area.area()));
            if (!next)
                return refuse(say("Formats", "\"%1\" is not a tile number")
                                  .arg(trimmed({at, std::find(at, end, ',')}).substr(0, 20)));
            at = next;
        }
        grid.writeRow({area.x, y}, row);
    }
    if (!trimmed({at, end}).empty())
        return refuse(tooManyCells(area.area()));
    return {};
}

Rope writeCsv(const TileGrid& grid, const CellRect& area, std::string_view separator, std::string_view rowSeparator)
{
    Rope text;
    std::vector<Gid> row(area.width);
    std::string line(row.size() * (longestGid + 2), ' ');
    for (int y = area.y; y < area.bottom() && !row.empty(); ++y) {
        grid.readRow({area.x, y}, row);
        char* out = line.data();
        for (const Gid gid : row) {
            out = put(out, gid);
            out[0] = ',';
            out[1] = ' ';
            out += separator.size();
        }
        text.append(y == area.y ? "" : rowSeparator);
        text.append({line.data(), out - separator.size()});
    }
    return text;
}

Rope patchCsv(std::string_view text, std::string_view plain, const TileGrid& old, const TileGrid& now,
              const CellRect& area)
{
    Rope result;
    std::vector<Gid> before(area.width);
    std::vector<Gid> after(area.width);
    std::size_t copied = 0;
    std::size_t at = 0;
    std::size_t cellAt = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        old.readRow({area.x, y}, before);
        now.readRow({area.x, y}, after);
        if (before == after)
            continue;
        for (int x = 0; x < area.width; ++x) {
            if (before[x] == after[x])
                continue;
            const std::size_t cell = area.indexOf({area.x + x, y});
            at = skipCells(plain, at, static_cast<std::int64_t>(cell - cellAt));
            cellAt = cell;
            while (isSpace(plain[at]) || plain[at] == '[')
                ++at;
            result.borrow(text.substr(copied, at - copied));
            std::array<char, longestGid> digits{};
            result.append({digits.data(), put(digits.data(), after[x])});
            while (at < plain.size() && plain[at] != ',' && plain[at] != ']' && !isSpace(plain[at]))
                ++at;
            copied = at;
        }
    }
    result.borrow(text.substr(copied));
    return result;
}

} // namespace rehearsal
