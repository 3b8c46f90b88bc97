#include "core/level/ResolvedObject.h"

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
        for (auto own = source->list().rbegin(); own != source->list().rend(); ++own)
            all.push_back(&*own);
    }
    std::ranges::stable_sort(all, {}, &Property::name);
    const auto weaker = std::ranges::unique(all, {}, &Property::name);
    all.erase(weaker.begin(), weaker.end());
    return all;
}

} // namespace rehearsal
