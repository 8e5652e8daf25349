#include "ui/hud/fight_readout.hpp"

#include "game/game.hpp"

namespace swathe::ui {

FightReadout read_fight(const game::Game& game) {
    const game::Horde& horde = game.horde();
    FightReadout readout{.enemies_left = game.wave() > 0 ? game.waves().left(horde) : 0,
                         .multiplier = game.style().multiplier(),
                         .highest_multiplier = game.tuning().score.highest_multiplier,
                         .stale = game.style().freshness(game.arsenal().in_hand()) < 0.15f,
                         .bolts = horde.bolts().all()};
    if (game.setup().horde.value_or(0) > 0) readout.swarm = static_cast<int>(horde.size());
    for (const game::EnemyKind kind : game::enemy_kinds)
        readout.alive[index_of(kind)] = horde.count_of(kind) > 0;
    return readout;
}

// The rows are sorted by place, so evenly spaced ones are a fair sample, and a huge horde costs no more.
std::optional<glm::vec3> find_unseen_crowd(const game::Game& game) {
    constexpr std::size_t most_samples = 1024;
    constexpr std::size_t smallest_crowd = 12;
    constexpr float earshot = 20.0f;  // m
    constexpr float in_view = 0.5f;   // cosine
    const crowd::Agents& agents = game.horde().crowd().agents();
    const glm::vec3 ahead = look_direction(game.player().yaw());
    const std::size_t stride = 1 + agents.count / most_samples;
    glm::vec3 sum{0.0f};
    std::size_t found = 0;
    for (std::size_t row = 0; row < agents.count; row += stride) {
        const glm::vec3 offset = agents.position(row) - game.player().position();
        const float distance = glm::length(offset);
        if (distance > earshot || glm::dot(offset, ahead) > in_view * distance) continue;
        sum += agents.position(row);
        ++found;
    }
    if (found * stride < smallest_crowd) return std::nullopt;
    return sum / static_cast<float>(found);
}

}  // namespace swathe::ui
