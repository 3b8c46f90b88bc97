#include "core/sim/systems/Systems.h"

namespace rehearsal {

void sense(Scene& scene)
{
    for (int actor = 0; actor < scene.count() && !scene.players.empty(); ++actor) {
        Mind& mind = scene.state.minds[actor];
        const bool saw = std::exchange(mind.seesPlayer, false);
        if (!mind.sightOn || !scene.state.bodies[actor].present)
            continue;
        int seen = -1;
        for (const int player : scene.players) {
            const auto away = [&](Vec2 place) { return length(place - scene.position(actor)); };
            const Vec2 place = scene.position(player);
            if (player != actor && (!mind.seesPlayer || away(place) < away(mind.lastKnown))
                && scene.sees(actor, place)) {
                mind.seesPlayer = true;
                mind.lastKnown = place;
                seen = player;
            }
        }
        if (mind.seesPlayer && !saw)
            scene.tell(Event::Kind::Seen, actor, seen);
    }
}

} // namespace rehearsal
