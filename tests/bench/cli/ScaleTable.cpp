#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"

#include <QFile>
#include <QRandomGenerator>

#include <cstdio>

// Times each command once on two inputs, of which one is ten times the other.
namespace rehearsal::bench::scale {
namespace {

/// Gives every character of the crowd eyes, and puts a player among them.
void addSight()
{
    QFile file("in.tmx");
    if (!file.open(QIODevice::ReadWrite))
        qFatal("Cannot change the crowd");
    QByteArray text =
        file.readAll().replace("<properties>", R"(<properties><property name="Sight" type="bool" value="true"/>)");
    text.replace(text.lastIndexOf("Sight"), 5, "Player");
    file.resize(0);
    file.write(text);
}

/// A thousand pairs of cells, from anywhere on the smaller level.
void writeWalks()
{
    QFile file("walks.txt");
    if (!file.open(QIODevice::WriteOnly))
        qFatal("Cannot write the walks");
    QRandomGenerator random(41);
    for (int count = 1; count <= 4000; ++count)
        file.write(QByteArray::number(random.bounded(324)) + (count % 4 == 0 ? '\n' : ' '));
}

struct Row {
    const char* work;
    /// The generator's options for each of the two inputs.
    const char* generator;
    std::array<QString, 2> options;
    QString command;
    void (*change)() = nullptr;
    const char* input = "/dev/null";
};

std::vector<Row> rows()
{
    const std::array<QString, 2> levels{"--size 324 --objects 10000", "--size 1024 --objects 100000"};
    const std::array<QString, 2> crowds{"--size 81 --characters 1000", "--size 256 --characters 10000"};
    const std::array<QString, 2> throngs{"--size 324 --characters 10000", "--size 1024 --characters 100000"};
    const QString simulate = "simulate in.tmx --ticks 600";
    return {
        {"`info`, up to 1024x1024 with 100,000 objects", "make-level", levels, "info in.tmx"},
        {"`convert`, the same", "make-level", levels, "convert in.tmx out.tmj"},
        {"`check`, the same", "make-level", levels, "check in.tmx"},
        {"`route`, the same, with 1,000 pairs of cells", "make-level", levels, "route in.tmx", writeWalks, "walks.txt"},
        {"`render`, up to 512x512 with 10,000 objects",
         "make-level",
         {"--size 162 --objects 1000", "--size 512 --objects 10000"},
         "render in.tmx out.png"},
        {"`simulate`, up to 10,000 with 16 goals", "make-crowd", crowds, simulate},
        {"The same with sight", "make-crowd", crowds, simulate, addSight},
        {"The same with a goal each",
         "make-crowd",
         {crowds[0] + " --goals 1000", crowds[1] + " --goals 10000"},
         simulate},
        {"`simulate`, up to 100,000 on 1024x1024", "make-crowd", throngs, simulate},
        {"Of that, loading and the first tick, in which all find their ways", "make-crowd", throngs,
         "simulate in.tmx --ticks 1"},
    };
}

} // namespace

void print(const QStringList& words)
{
    std::puts("| Work | A tenth | All |\n| --- | --- | --- |");
    for (const Row& row : rows()) {
        if (!QString(row.work).contains(words.value(0)))
            continue;
        std::printf("| %s |", row.work);
        for (const QString& options : row.options) {
            measure(QStringList{sharedTools + row.generator, "in.tmx", "--seed", "41"} + options.split(' '));
            if (row.change)
                row.change();
            const Cost cost = measure(QStringList{REHEARSAL_CLI} + row.command.split(' '), row.input);
            std::printf(" %.2f s, %.0f MiB |", cost.seconds, cost.mebibytes);
        }
        std::puts("");
    }
}

} // namespace rehearsal::bench::scale
