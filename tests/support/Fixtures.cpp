#include "tests/support/Fixtures.h"

#include "core/edit/script/Script.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <filesystem>
#include <fstream>

namespace rehearsal::test {
namespace {

namespace fs = std::filesystem;

template <typename T>
T orDie(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().text().c_str());
    return std::move(*result);
}

} // namespace

std::string readFile(const std::string& path)
{
    return orDie(Files().read(path));
}

std::string replaced(std::string_view text, std::string_view old, std::string_view now)
{
    const auto bytes = [](std::string_view part) { return QByteArrayView(part).toByteArray(); };
    if (text.find(old) == std::string_view::npos)
        qFatal("The text has no %s", bytes(old).constData());
    return bytes(text).replace(bytes(old), bytes(now)).toStdString();
}

std::string changedLines(const std::string& before, const std::string& after)
{
    const std::vector<std::string_view> old = split(before, '\n');
    const std::vector<std::string_view> now = split(after, '\n');
    std::string removed;
    std::string added;
    // Lines are paired by position between the common start and the common end.
    const std::size_t shorter = std::min(old.size(), now.size());
    std::size_t first = 0;
    std::size_t tail = 0;
    while (first < shorter && old[first] == now[first])
        ++first;
    while (first + tail < shorter && old[old.size() - 1 - tail] == now[now.size() - 1 - tail])
        ++tail;
    for (std::size_t line = first; line + tail < std::max(old.size(), now.size()); ++line) {
        const bool inOld = line + tail < old.size();
        const bool inNow = line + tail < now.size();
        if (inOld && inNow && old[line] == now[line])
            continue;
        removed += inOld ? '-' + std::string(old[line]) + '\n' : "";
        added += inNow ? '+' + std::string(now[line]) + '\n' : "";
    }
    return removed + added;
}

std::string Sandbox::path(const std::string& name) const
{
    return realPath(m_folder.path().toStdString()) + (name.empty() ? "" : '/' + name);
}

std::string Sandbox::write(const std::string& name, std::string_view content) const
{
    fs::create_directories(folderOf(path(name)));
    QFile file(QString::fromStdString(path(name)));
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(content).toByteArray()) < 0)
        qFatal("Cannot write %s", name.c_str());
    return path(name);
}

void Sandbox::copyTree(const std::string& from, const std::string& name) const
{
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
        if (entry.is_regular_file())
            write((name / entry.path().lexically_relative(from)).generic_string(),
                  readFile(entry.path().generic_string()));
    }
}

Opened::Opened(const std::string& path) : editor(orDie(store.open(path)), store) {}

std::string Opened::bytes(const std::string& path) const
{
    return orDie(store.planSave(level(), path.empty() ? store.path() : path)).files.back().bytes;
}

Opened& Opened::script(const std::string& lines)
{
    orDie(runScript(lines, "script", editor));
    return *this;
}

std::string refusalOf(const std::string& path)
{
    const Files files;
    const Result<Level> level = LevelStore(files).open(path);
    return level ? "opens" : Error{level.error().cause, fileNameOf(level.error().file), level.error().line}.text();
}

std::string tmx(std::string_view body, std::string_view attributes)
{
    std::string map = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map " + std::string(attributes);
    if (attributes.find("tilewidth") == std::string_view::npos)
        map += R"( tilewidth="16" tileheight="16")";
    if (attributes.find("orientation") == std::string_view::npos)
        map += R"( orientation="orthogonal")";
    map += ">\n";
    if (body.find("<tileset") == std::string_view::npos)
        map += " <tileset firstgid=\"1\" name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"16\"/>\n";
    return map.append(body) + "\n</map>\n";
}

std::string layerOf(std::string_view name, const std::vector<std::string>& rows)
{
    std::string csv;
    for (const std::string& row : rows) {
        for (const char cell : row)
            csv += cell == '#' ? "1," : "0,";
        csv += '\n';
    }
    csv.erase(csv.size() - 2, 1);
    return " <layer name=\"" + std::string(name) + "\" width=\"" + std::to_string(rows[0].size()) + "\" height=\""
           + std::to_string(rows.size()) + "\">\n  <data encoding=\"csv\">\n" + csv + "</data>\n </layer>\n";
}

std::vector<PublicMap> listPublicMaps()
{
    const std::string index = Files().read(publicMaps + "/index.tsv").value_or("");
    std::vector<PublicMap> maps;
    for (const std::string_view line : split(index, '\n')) {
        if (const std::vector<std::string_view> columns = split(line, '\t'); columns.size() > 11 && columns[11] == "no")
            maps.push_back({std::string(columns[0]), columns[9] == "yes", columns[10] == "yes"});
    }
    return maps;
}

Ran runProgram(const std::string& program, const std::vector<std::string>& arguments, const std::string& input)
{
    QStringList words;
    for (const std::string& argument : arguments)
        words.append(QString::fromStdString(argument));
    // Tiled must neither need a display nor touch the user's settings.
    const QTemporaryDir settings;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(name, settings.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdString(program), words);
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

bool hasTiled()
{
    return !QStandardPaths::findExecutable("tmxrasterizer").isEmpty();
}

void writeAll(std::span<const OutputFile> files)
{
    for (const OutputFile& file : files) {
        std::filesystem::create_directories(folderOf(file.path));
        std::ofstream(file.path, std::ios::binary) << file.bytes;
    }
}

std::vector<std::string> Opened::save()
{
    const SavePlan plan = store.planSave(level(), store.path()).value();
    writeAll(plan.files);
    store.markSaved(plan);
    std::vector<std::string> paths;
    std::ranges::transform(plan.files, std::back_inserter(paths), &OutputFile::path);
    return paths;
}

} // namespace rehearsal::test
