#include "core/level/ResolvedObject.h"

#include <ranges>

namespace rehearsal {

const Property* ResolvedObject::property(std::string_view propertyName) const
{
    for (const Properties* source : sources) {
        if (const Property* found = source ? source->find(propertyName) : nullptr)
            return found;
    }
    return nullptr;
}

std::optional<bool> ResolvedObject::flag(std::string_view propertyName) const
{
    const Property* found = property(propertyName);
    const bool* value = found ? std::get_if<bool>(&found->value) : nullptr;
    return value ? std::optional(*value) : std::nullopt;
}

std::vector<const Property*> ResolvedObject::properties() const
{
    std::vector<const Property*> all;
    for (const Properties* source : sources) {
        if (!source)
            continue;
        for (const Property& own : std::views::reverse(source->list()))
            all.push_back(&own);
    }
    std::ranges::stable_sort(all, {}, &Property::name);
    const auto weaker = std::ranges::unique(all, {}, &Property::name);
    all.erase(weaker.begin(), weaker.end());
    return all;
}

} // namespace rehearsal
