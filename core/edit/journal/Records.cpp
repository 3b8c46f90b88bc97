#include "core/edit/journal/Records.h"

#include "core/edit/EditsBetween.h"
#include "core/edit/journal/Archive.h"
#include "core/edit/journal/Compressor.h"

#include <zstd.h>

namespace rehearsal::journal {
namespace {

/// The checksum is of all that follows it.
struct Head {
    std::uint64_t checksum = 0;
    std::uint32_t size = 0;
    RecordKind kind{};
    std::uint8_t compressed = 0;
    std::uint16_t unused = 0;
};

std::size_t sizeOf(const auto&... values)
{
    Tally tally;
    ArchiveWriter<Tally> count(tally);
    count(values...);
    return tally.size;
}

/// `size` is `sizeOf` the values.
std::string sizedRecordOf(RecordKind kind, std::size_t size, const auto&... values)
{
    constexpr std::size_t worthCompressing = 1024;
    const bool compressed = size >= worthCompressing;
    std::string bytes(sizeof(Head), '\0');
    if (compressed) {
        Compressor compressor(bytes, size);
        ArchiveWriter{compressor}(values...);
        compressor.finish();
    } else {
        ArchiveWriter{bytes}(values...);
    }
    Head head{0, static_cast<std::uint32_t>(bytes.size() - sizeof(Head)), kind, compressed};
    std::memcpy(bytes.data(), &head, sizeof head);
    head.checksum = hashOf(std::string_view(bytes).substr(sizeof head.checksum));
    std::memcpy(bytes.data(), &head, sizeof head);
    return bytes;
}

std::string recordOf(RecordKind kind, const auto&... values)
{
    return sizedRecordOf(kind, sizeOf(values...), values...);
}

template <typename Content>
void addFiles(std::vector<Edit>& edits, const std::map<std::string, Cow<Content>>& files)
{
    for (const auto& [path, content] : files)
        edits.emplace_back(SwapFile<Content>{path, content});
}

} // namespace

std::optional<Record> Record::take(std::string_view& bytes)
{
    Head head;
    if (bytes.size() < sizeof head)
        return std::nullopt;
    std::memcpy(&head, bytes.data(), sizeof head);
    const std::string_view record = bytes.substr(0, sizeof head + head.size);
    if (record.size() != sizeof head + head.size || hashOf(record.substr(sizeof head.checksum)) != head.checksum)
        return std::nullopt;
    bytes.remove_prefix(record.size());
    return Record{head.kind, head.compressed != 0, record.substr(sizeof head)};
}

std::string Record::body() const
{
    if (!compressed)
        return std::string(stored);
    const std::size_t size = ZSTD_getFrameContentSize(stored.data(), stored.size());
    // The best that zstd can do is a block of 128 KiB in four bytes.
    if (size > std::min<std::uint64_t>(8 * limits::fileBytes, stored.size() << 15U))
        throw Garbled();
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), stored.data(), stored.size()) != size)
        throw Garbled();
    return bytes;
}

std::string whole(const Level& level, const LevelStore& store, const Past& past)
{
    Sources sources = store.sources();
    const Cow<TiledFile> own = sources.extract(store.openedPath()).mapped();
    std::vector<Edit> given = editsBetween(std::get<Map>(own->content()), level.map());
    addFiles(given, sources);
    addFiles(given, level.assets().tilesets);
    addFiles(given, level.assets().prefabs);
    addFiles(given, level.assets().behaviors);

    std::string bytes = std::string(formatName).append(version);
    bytes += recordOf(RecordKind::Opening, store.openedPath(), *own);
    bytes += recordOf(RecordKind::Given, given);
    for (std::size_t index = 0; const Cow<Step>& step : past.steps)
        bytes += recordOf(index++ < past.done ? RecordKind::Behind : RecordKind::Ahead, step->label, step->edits,
                          std::uint64_t{step->weight});
    return bytes.append(settled(store.disk(), past.saved));
}

std::string loaded(std::span<const FreshFile> assets)
{
    std::vector<Edit> edits;
    for (const FreshFile& asset : assets)
        std::ranges::move(editsToTake(asset), std::back_inserter(edits));
    return recordOf(RecordKind::Given, edits);
}

std::string done(Step& step, const std::vector<Edit>& before)
{
    const std::size_t size = sizeOf(step.label, before);
    step.weight = size + weightOf(step.edits);
    return sizedRecordOf(RecordKind::Done, size, step.label, before);
}

std::string moved(std::size_t done)
{
    return recordOf(RecordKind::Moved, std::uint64_t{done});
}

std::string saving(const DiskState& after)
{
    return recordOf(RecordKind::Saving, after);
}

std::string settled(const DiskState& disk, std::optional<std::size_t> saved)
{
    return recordOf(RecordKind::Settled, disk, std::optional<std::uint64_t>(saved));
}

std::size_t weightOf(const std::vector<Edit>& edits)
{
    return sizeOf(edits);
}

} // namespace rehearsal::journal

void rehearsal::Past::shorten(std::size_t mostSteps, std::size_t mostWeight)
{
    std::size_t weight = 0;
    for (const Cow<Step>& step : steps)
        weight += step->weight;
    std::size_t first = 0;
    std::size_t end = steps.size();
    while ((end - first > mostSteps || weight > mostWeight) && (first + 1 < done || end > done))
        weight -= steps[first + 1 < done ? first++ : --end]->weight;
    steps.resize(end);
    steps.erase(steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(first));
    saved = done -= first;
}
