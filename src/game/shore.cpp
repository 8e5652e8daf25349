#include "game/shore.hpp"

#include "game/player.hpp"
#include "physics/world.hpp"

namespace swathe::game {
namespace {

constexpr float waist_height = 1.0f;  // m

// With floor for a step in every direction, so that whoever is put back there does not fall straight in
// again.
bool is_firm(const crowd::WalkField& field, glm::vec3 feet) {
    constexpr float margin = 1.5f;  // m
    constexpr int bearings = 8;
    const crowd::CellId own = field.under(feet);
    if (own == crowd::no_cell || !field[own].open() || feet.y - field[own].height > 0.5f) return false;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const glm::vec3 out = look_direction(360.0f * static_cast<float>(bearing) / bearings);
        const crowd::CellId cell = field.under(feet + (out + 0.5f * up) * margin);
        if (cell == crowd::no_cell || field[cell].height < feet.y - margin) return false;
    }
    return true;
}

}  // namespace

Shore::Shore(std::span<const Triangle> deep_water, glm::vec3 start) : firm_ground_(start) {
    if (!deep_water.empty()) water_.emplace(std::vector(deep_water.begin(), deep_water.end()));
}

std::optional<float> Shore::distance_to_water(const Ray& ray) const {
    std::optional<float> nearest;
    if (!water_) return nearest;
    water_->for_each_near(ray, [&](const Triangle& surface) {
        const std::optional<float> distance = intersect(ray, surface);
        if (distance && (!nearest || *distance < *nearest)) nearest = distance;
    });
    return nearest;
}

bool Shore::watch(const crowd::WalkField& field, const Player& player) {
    constexpr float overlap = 0.05f;  // m, so that no surface slips between two ticks
    const glm::vec3 feet = player.position();
    const glm::vec3 before = player.last_position();
    if (feet.y < before.y &&
        distance_to_water(ray_between(before + up * (waist_height + overlap), feet + up * waist_height)))
        return true;
    if (player.motion().mode == movement::Mode::ground && is_firm(field, feet)) firm_ground_ = feet;
    return false;
}

void Shore::take_the_knocked(const crowd::WalkField& field, const physics::World& world, Horde& horde,
                             glm::vec3 player, Events& events) const {
    constexpr float hard_knock = 4.0f;     // m/s; more than a bullet's
    constexpr float longest_shot = 60.0f;  // m
    constexpr float highest_quay = 60.0f;  // m
    if (!water_) return;
    const crowd::Agents& agents = horde.crowd().agents();
    horde.crowd().for_each_near(player, longest_shot, [&](std::size_t row) {
        const glm::vec3 knock{agents.knock_x[row], 0.0f, agents.knock_z[row]};
        if (length_squared(knock) < square(hard_knock) || field[agents.cell[row]].open() ||
            horde[agents.id[row]].kind == EnemyKind::giant)
            return;
        const glm::vec3 waist = agents.position(row) + up * waist_height;
        const glm::vec3 beyond = waist + glm::normalize(knock) * 1.2f;
        const std::optional<float> fall = distance_to_water({beyond, -up, highest_quay});
        if (fall && world.is_clear(waist, beyond) && world.is_clear(beyond, beyond - up * *fall))
            horde.throw_out(agents.id[row], events);
    });
}

}  // namespace swathe::game
