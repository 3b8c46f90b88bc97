#pragma once

#include "core/edit/History.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace rehearsal::test {

std::string readFile(const std::string& path);
std::string replaced(std::string_view text, std::string_view old, std::string_view now);
/// The lines that only `before` has, each after "-", and then those that only `after` has, after "+".
std::string changedLines(const std::string& before, const std::string& after);

/// A folder that is removed at the end of the test.
class Sandbox {
public:
    std::string path(const std::string& name = {}) const;
    /// Makes folders as needed, and returns the path.
    std::string write(const std::string& name, std::string_view content) const;
    void copyTree(const std::string& from, const std::string& name = {}) const;

private:
    QTemporaryDir m_folder;
};

/// A level that is open for editing. It ends the test program if the level does not open.
struct Opened {
    explicit Opened(const std::string& path);

    const Level& level() const { return editor.level(); }
    /// What saving to `path`, by default its own, would write.
    std::string bytes(const std::string& path = {}) const;
    /// Returns the paths that it wrote.
    std::vector<std::string> save();
    /// Runs lines of an edit script, which must not fail.
    Opened& script(const std::string& lines);
    ResolvedObject object(int id) const { return level().resolve(*level().findObject(static_cast<ObjectId>(id))); }

    Files files;
    LevelStore store{files};
    Editor editor;
};

void writeAll(std::span<const OutputFile> files);
/// Why a level does not open, without its folder, or "opens".
std::string refusalOf(const std::string& path);

/// A map of 4 by 3 tiles of 16 pixels with one embedded tileset of 16 tiles, unless `attributes` say otherwise.
std::string tmx(std::string_view body, std::string_view attributes = R"(width="4" height="3")");
/// A tile layer, where "#" is tile 1 and anything else is empty.
std::string layerOf(std::string_view name, const std::vector<std::string>& rows);

inline const std::string samples = REHEARSAL_SOURCE "/resources/samples";
inline const std::string publicMaps = REHEARSAL_SHARED "/levels";

struct PublicMap {
    /// Relative to `publicMaps`.
    std::string path;
    bool tiledLoadsIt = false;
    bool complete = false;
};

/// The valid ones. Empty if the folder is not there.
std::vector<PublicMap> listPublicMaps();

struct Ran {
    int status = -1;
    std::string out;
    std::string error;
};

Ran runProgram(const std::string& program, const std::vector<std::string>& arguments, const std::string& input = {});
inline Ran cli(const std::vector<std::string>& arguments)
{
    return runProgram(REHEARSAL_CLI, arguments);
}
bool hasTiled();

} // namespace rehearsal::test
