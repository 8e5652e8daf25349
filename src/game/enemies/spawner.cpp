#include "game/enemies/spawner.hpp"

namespace swathe::game {
namespace {

constexpr int attempts = 32;
constexpr float elbow_room = 6.0f;  // m round the player in which nothing appears

bool is_usable(const Ground& ground, crowd::CellId cell, float room = elbow_room) {
    if (cell == crowd::no_cell || !ground.field[cell].open() || !ground.horde.flow().arrows()[cell].reaches())
        return false;
    return length_squared(horizontal(ground.field.centre(ground.field[cell]) - ground.player)) >=
           square(room);
}

}  // namespace

bool Spawner::scatter(const Ground& ground, bool risen) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const crowd::CellId cell = random_.below(ground.field.cells().size());
        // In a small room there is nowhere else.
        if (!is_usable(ground, cell, attempt < attempts - 4 ? elbow_room : 0.25f * elbow_room)) continue;
        glm::vec3 position = ground.field.centre(ground.field[cell]) +
                             horizontal(random_.in_ball()) * (0.45f * crowd::cell_size);
        position.y = ground.field.height_at(ground.field[cell], position.x, position.z);
        return ground.horde.spawn(ground.field, position, ground.player, risen, ground.events);
    }
    return false;
}

void Spawner::begin_pack(const Ground& ground) {
    pack_places_ = 0;
    for (int attempt = 0; attempt < 2 * attempts; ++attempt) {
        // A small arena may have no floor far enough away, so later attempts come closer.
        const float closer = std::min(1.0f, 2.0f - static_cast<float>(attempt) / attempts);
        const float distance = random_.between(tuning_.nearest_spawn, tuning_.furthest_spawn) * closer;
        const glm::vec3 spot = ground.player + look_direction(random_.between(0.0f, 360.0f)) * distance;
        const crowd::CellId cell =
            ground.field.under(spot + up * random_.between(0.0f, 24.0f));  // any storey
        if (!is_usable(ground, cell)) continue;
        pack_centre_ = ground.field.centre(ground.field[cell]);
        return;
    }
}

// Members go out along a sunflower's spiral, which spaces them evenly however many there are.
bool Spawner::add_to_pack(const Ground& ground) {
    constexpr float golden_angle = 137.508f;
    constexpr float spacing = 0.75f;  // m
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const auto place = static_cast<float>(pack_places_++);
        glm::vec3 position =
            pack_centre_ + look_direction(place * golden_angle) * (spacing * std::sqrt(place));
        const crowd::CellId cell = ground.field.under(position + up * 4.0f);
        if (!is_usable(ground, cell)) continue;
        position.y = ground.field.height_at(ground.field[cell], position.x, position.z);
        return ground.horde.spawn(ground.field, position, ground.player, false, ground.events);
    }
    begin_pack(ground);
    return scatter(ground, false);
}

}  // namespace swathe::game
