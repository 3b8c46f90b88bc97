#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// Runs a Rehearsal level inside a game, exactly as the editor's preview does. Places are in the level's pixels.
namespace rehearsal::runtime {

constexpr int ticksPerSecond = 60;

/// What a keyboard or a brain asks of an actor.
struct Command {
    enum class Kind {
        Jump,
        Attack,
        Shoot,
        Special,
        Dash,
        SwapWeapon,
        Interact,
        Move,
        Face,
        EndJump,
        Nothing,
        GiveBack
    };

    Kind kind = Kind::Nothing;
    /// For a move, a direction at a fraction of top speed, which holds until the next move. For a jump, `y` is its
    /// height in tiles, or 0 for all that the actor can.
    double x = 0;
    double y = 0;
};

struct Actor {
    /// Its object's. Those that are spawned count on from the level's last.
    int id = 0;
    std::string name;
    std::string className;
    /// Empty without a Brain.
    std::string state;
    /// The centre of its body, and its size.
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    double facingX = 0;
    double facingY = 0;
    double health = 0;
    std::vector<std::string> items;
};

struct Shot {
    double x = 0;
    double y = 0;
};

struct Event {
    enum class Kind { Seen, Hurt, PickedUp, Opened, SpawnLimit, Won, Lost, Signal };

    Kind kind = Kind::Seen;
    /// The ids of who caused it and whom it happened to, or 0.
    int cause = 0;
    int subject = 0;
    /// Of a signal.
    std::string name;
};

enum class Outcome { Running, Won, Lost };

/// One use of one of the game's own actions or conditions. It lasts only for the call that it is passed to.
class Cue {
public:
    Cue() = default;
    Cue(const Cue&) = delete;
    Cue& operator=(const Cue&) = delete;
    virtual ~Cue() = default;

    virtual int tick() const = 0;
    virtual Actor actor() const = 0;
    /// An argument as text, with "$name" looked up. A list or an object is given as JSON.
    virtual std::optional<std::string> text(const std::string& argument) const = 0;
    /// Nothing unless it is a number.
    virtual std::optional<double> number(const std::string& argument) const = 0;
    /// To the actor, for this tick.
    virtual void give(const Command& command) = 0;
};

struct Options {
    using Word = std::function<bool(Cue&)>;

    std::uint64_t seed = 1;
    /// By their whole names, such as "game.playSound". An action returns whether it is done. They are called on the
    /// thread that steps, in the order of the actors, and first while the game is being made.
    std::map<std::string, Word> actions;
    std::map<std::string, Word> conditions;
};

/// Its text is "file:line: cause".
struct LoadError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Game {
public:
    /// All that changes during a run. It is cheap to copy.
    struct State;
    using Snapshot = std::shared_ptr<const State>;

    /// Throws `LoadError` if the level cannot be read, or a character in it is broken.
    explicit Game(const std::string& level, Options options = {});
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Missing tilesets, and words of the game's that were not given and so are skipped.
    const std::vector<std::string>& warnings() const;

    /// For the next step. From then on the actor's brain is silent, until `GiveBack`.
    void give(int id, const Command& command);
    /// Sends a signal to everywhere in the next step. It is about the place of the actor `id`.
    void signal(const std::string& name, int id = 0);
    /// Once the run is won or lost, only the clock goes on.
    void step();

    int tick() const;
    Outcome outcome() const;
    /// All that are there and have a component.
    std::vector<Actor> actors() const;
    std::vector<Shot> shots() const;
    /// What happened in the last step.
    std::vector<Event> events() const;
    /// As `rehearsal-cli simulate` prints it, in hexadecimal.
    std::uint64_t hash() const;

    Snapshot snapshot() const;
    /// Throws `std::invalid_argument` unless the snapshot is of this game.
    void restore(const Snapshot& snapshot);

private:
    struct Inside;

    std::unique_ptr<Inside> m_inside;
};

} // namespace rehearsal::runtime
