#include "tests/bench/Process.h"

#include <QElapsedTimer>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace rehearsal::bench {

Cost measure(const QStringList& command, const char* input)
{
    QByteArrayList words;
    for (const QString& word : command)
        words.append(word.toLocal8Bit());
    std::vector<char*> arguments;
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDIN_FILENO, input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    QElapsedTimer clock;
    clock.start();
    pid_t child = 0;
    int status = -1;
    rusage usage{};
    if (posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) == 0)
        wait4(child, &status, 0, &usage);
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    posix_spawn_file_actions_destroy(&quiet);
    if (status != 0)
        qFatal("Failed: %s", qPrintable(command.join(' ')));
    return {seconds, static_cast<double>(usage.ru_maxrss) / 1024};
}

Cost median(QList<Cost> costs)
{
    std::ranges::sort(costs, {}, &Cost::seconds);
    return costs[costs.size() / 2];
}

} // namespace rehearsal::bench
