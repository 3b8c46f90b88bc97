#include "app/document/Problems.h"

#include "core/level/References.h"

namespace rehearsal {
namespace {

template <typename Content>
void collect(const Content& content, const Assets& assets, ImageStore& images, std::set<std::string>& seen,
             std::vector<Error>& missing)
{
    forEachFile(content, [&](const FileRef& file, FileRole role) {
        const std::string& path = file.target();
        if (role == FileRole::Other || !seen.insert(path).second)
            return;
        if (role == FileRole::Image) {
            if (std::optional<Error> problem = images.problemWith(path))
                missing.push_back(std::move(*problem));
        } else if (const auto tileset = assets.tilesets.find(path); tileset != assets.tilesets.end()) {
            collect(*tileset->second, assets, images, seen, missing);
        } else if (const auto prefab = assets.prefabs.find(path); prefab != assets.prefabs.end()) {
            collect(*prefab->second, assets, images, seen, missing);
        } else if (const auto unreadable = assets.unreadable.find(path); unreadable != assets.unreadable.end()) {
            missing.push_back(unreadable->second);
        }
    });
}

} // namespace

std::vector<Error> missingFiles(const Level& level, ImageStore& images)
{
    std::set<std::string> seen;
    std::vector<Error> missing;
    collect(level.map(), level.assets(), images, seen, missing);
    return missing;
}

} // namespace rehearsal
