#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <cstdio>

// Times whole runs of rehearsal-cli beside the peer's, taking turns, and prints a table of medians.

namespace rehearsal::bench::peers {
namespace {

const QString cli = REHEARSAL_CLI;

struct Row {
    QString name;
    QString work;
    /// Commands that make the input.
    QList<QStringList> preparation;
    QStringList ours;
    QStringList peer;
    int rounds = 5;
};

QStringList makeLevel(const QString& options)
{
    return QStringList{sharedTools + "make-level", "in.tmx"} + options.split(' ');
}

/// An edit to every layer and object, so that no part of the file can merely be copied.
void writeScript()
{
    QFile script("edit.jsonl");
    if (!script.open(QIODevice::WriteOnly))
        qFatal("Cannot write the script");
    script.write(R"({"command":"moveObjects","ids":"all","dx":1,"dy":1})"
                 "\n");
    for (int layer = 1; layer <= 4; ++layer)
        script.write(R"({"command":"paintTiles","layer":)" + QByteArray::number(layer)
                     + R"(,"cells":[[0,0,60],[50,50,61],[99,99,62]]})"
                       "\n");
}

QList<Row> rows()
{
    const QStringList apply{cli, "apply", "in.tmx", "edit.jsonl", "-o", "ours.tmx"};
    const QStringList resave{"tiled", "--export-map", "tmx", "in.tmx", "peer.tmx"};
    const QStringList large = makeLevel("--size 2048 --layers 4");
    const QStringList toJson{"tiled", "--export-map", "json", "in.tmx", "peer.tmj"};
    const QStringList buildDetour{"g++",
                                  "-O2",
                                  "-I/usr/include/recastnavigation",
                                  sharedTools + "detour-crowd.cpp",
                                  "-o",
                                  "detour",
                                  "-lDetourCrowd",
                                  "-lDetour",
                                  "-lRecast",
                                  "-lpugixml"};
    const auto makeCrowd = [](const char* characters) {
        return QStringList{sharedTools + "make-crowd", "in.tmx", "--characters", characters};
    };
    const QStringList simulate{cli, "simulate", "in.tmx", "--ticks", "600"};
    const QStringList detour{"./detour", "in.tmx", "600"};
    return {
        {"small", "100x100, 200 objects", {makeLevel("--layers 4")}, apply, resave, 21},
        {"csv", "2048x2048, 4 layers, CSV", {large}, apply, resave},
        {"zlib", "The same, zlib", {large + QStringList{"--encoding", "zlib"}}, apply, resave},
        {"to-json", "The CSV map to JSON", {large}, {cli, "convert", "in.tmx", "ours.tmj"}, toJson, 3},
        {"from-json",
         "The CSV map from JSON",
         {large, toJson},
         {cli, "convert", "peer.tmj", "ours.tmx"},
         {"tiled", "--export-map", "tmx", "peer.tmj", "peer.tmx"},
         3},
        {"objects", "100,000 objects", {makeLevel("--size 256 --layers 4 --objects 100000")}, apply, resave},
        {"png",
         "512x512 to PNG",
         {makeLevel("--size 512")},
         {cli, "render", "in.tmx", "ours.png"},
         {"tmxrasterizer", "--no-smoothing", "in.tmx", "peer.png"},
         3},
        {"crowd", "10,000 characters, 600 ticks", {buildDetour, makeCrowd("10000")}, simulate, detour, 3},
        {"small-crowd", "1,000 characters, 600 ticks", {buildDetour, makeCrowd("1000")}, simulate, detour},
    };
}

void run(const Row& row)
{
    for (const QStringList& command : row.preparation)
        measure(command);
    QList<Cost> ourCosts;
    QList<Cost> peerCosts;
    for (int round = 0; round < row.rounds; ++round) {
        ourCosts.append(measure(row.ours));
        peerCosts.append(measure(row.peer));
    }
    const Cost ours = median(ourCosts);
    const Cost peer = median(peerCosts);
    const QFileInfo output(row.ours.last());
    const QString size =
        output.exists() ? QString::number(1.0 * output.size() / QFileInfo(row.peer.last()).size(), 'f', 2) : "";
    std::printf("| %s | %.3f s, %.0f MiB | %.3f s, %.0f MiB | %.1fx | %.2f | %s |\n", qPrintable(row.work),
                ours.seconds, ours.mebibytes, peer.seconds, peer.mebibytes, peer.seconds / ours.seconds,
                ours.mebibytes / peer.mebibytes, qPrintable(size));
    std::fflush(stdout);
}

} // namespace

void print(const QStringList& words)
{
    writeScript();

    std::puts("| Work | Rehearsal | Peer | Faster by | Memory ratio | Output size ratio |\n| --- | --- | --- | --- | "
              "--- | --- |");
    for (const Row& row : rows()) {
        if (words.isEmpty() || words.contains(row.name))
            run(row);
    }
}

} // namespace rehearsal::bench::peers
