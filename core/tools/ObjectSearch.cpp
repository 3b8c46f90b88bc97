#include "core/tools/ObjectSearch.h"

namespace rehearsal {

ObjectIds findObjects(const Level& level, std::string_view text)
{
    const std::string lower = asciiLower(text);
    std::vector<std::string_view> words = split(lower, ' ');
    std::erase(words, "");
    ObjectIds found;
    std::string facts;
    for (const ObjectPlace& place : level.objects()) {
        if (!words.empty()) {
            const ResolvedObject object = level.resolve(place.id);
            facts.assign(object.name)
                .append(" ")
                .append(object.className)
                .append(" ")
                .append(std::to_string(number(place.id)));
            facts.append(" ").append(level.findLayer(place.layer)->name);
            for (const Property* property : object.properties())
                facts.append(" ").append(property->name);
            facts = asciiLower(facts);
        }
        if (std::ranges::all_of(words, [&](std::string_view word) { return facts.find(word) != std::string::npos; }))
            found.push_back(place.id);
    }
    return found;
}

} // namespace rehearsal
