#include "core/tools/ObjectSearch.h"

#include "core/base/Parallel.h"

namespace rehearsal {
namespace {

bool contains(std::string_view text, std::string_view lowerWord)
{
    return !std::ranges::search(text, lowerWord, {}, [](char letter) { return asciiLower(letter); }).empty();
}

bool hasWord(const Level& level, const ObjectPlace& place, std::string_view word)
{
    const ResolvedObject object = level.resolve(place.id);
    const auto namesIt = [&](const Properties* source) {
        return source
               && std::ranges::any_of(source->list(), [&](const Property& own) { return contains(own.name, word); });
    };
    return contains(object.name, word) || contains(object.className, word)
           || contains(std::to_string(number(place.id)), word) || contains(level.findLayer(place.layer)->name, word)
           || std::ranges::any_of(object.sources, namesIt);
}

} // namespace

ObjectIds findObjects(const Level& level, std::string_view text)
{
    const std::string lower = asciiLower(text);
    std::vector<std::string_view> words = split(lower, ' ');
    std::erase(words, "");
    ObjectIds found(level.objects().size(), ObjectId::None);
    inParallel(found.size(), 4096, [&](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last; ++index) {
            const ObjectPlace& place = level.objects()[index];
            if (std::ranges::all_of(words, [&](std::string_view word) { return hasWord(level, place, word); }))
                found[index] = place.id;
        }
    });
    std::erase(found, ObjectId::None);
    return found;
}

} // namespace rehearsal
