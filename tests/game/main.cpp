// The smallest game: it walks object 4 for ten seconds, and tells what happens.
#include <rehearsal/Game.h>

#include <iomanip>
#include <iostream>

namespace {

using namespace rehearsal::runtime;

void runToTheEnd(Game& game, const char* name)
{
    while (game.tick() < 10 * ticksPerSecond) {
        game.step();
        for (const Event& event : game.events()) {
            if (event.kind == Event::Kind::Signal)
                std::cout << "signal " << event.name << " from " << event.cause << '\n';
        }
    }
    std::cerr << name << ' ' << std::hex << std::setw(16) << std::setfill('0') << game.hash() << '\n';
}

void play(const std::string& level)
{
    Options options;
    options.seed = 7;
    options.conditions["game.after"] = [](const Cue& cue) { return cue.tick() > cue.number("tick"); };
    options.actions["game.play"] = [](const Cue& cue) {
        std::cout << cue.actor().name << " plays " << cue.text("sound").value_or("") << " at " << cue.tick() << '\n';
        return true;
    };
    Game game(level, options);
    for (const std::string& warning : game.warnings())
        std::cout << warning << '\n';

    game.give(4, {Command::Kind::Move, 0.5, 1});
    const Game::Snapshot start = game.snapshot();
    runToTheEnd(game, "hash");
    game.restore(start);
    runToTheEnd(game, "again");
    for (const Actor& actor : game.actors())
        std::cout << actor.name << " is in " << actor.state << '\n';
}

} // namespace

int main(int argc, char** argv)
{
    try {
        play(argc > 1 ? argv[1] : "level.tmx");
    } catch (const LoadError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
