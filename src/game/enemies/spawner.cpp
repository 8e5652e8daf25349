#include "game/enemies/spawner.hpp"

#include "game/golden_angle.hpp"

namespace swathe::game {
namespace {

constexpr int attempts = 32;
constexpr std::size_t most_packs = 12;
constexpr float spacing = 0.7f;     // m; a pack of n fills a circle of this times the root of n
constexpr float elbow_room = 6.0f;  // m round the player in which nothing appears

bool has_room(const Ground& ground, crowd::CellId cell, float room) {
    if (cell == crowd::no_cell || !ground.field[cell].open()) return false;
    return length_squared(horizontal(ground.field.centre(ground.field[cell]) - ground.player)) >=
           square(room);
}

bool is_usable(const Ground& ground, crowd::CellId cell, float room) {
    return has_room(ground, cell, room) && ground.is_home(cell);
}

}  // namespace

Spawner::Spawner(const Tuning& tuning, std::uint64_t seed)
    : tuning_(tuning), random_(seed, "spawns"), streets_(tuning.waves) {
    packs_.reserve(most_packs);
    owed_.fill(0.7f);  // so that a new kind shows itself early
}

bool Spawner::scatter(const Ground& ground, bool risen, EnemyKind kind) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const crowd::CellId cell = random_.below(ground.field.cells().size());
        // In a small room there is nowhere else.
        if (!is_usable(ground, cell, attempt < attempts - 4 ? elbow_room : 0.25f * elbow_room)) continue;
        // A gap that is too narrow for them may close off a part of the player's own floor.
        if (ground.has_streets && attempt < attempts / 2 && !ground.way_from(cell).reaches()) continue;
        glm::vec3 position = ground.field.centre(ground.field[cell]) +
                             horizontal(random_.in_ball()) * (0.45f * crowd::cell_size);
        position.y = ground.field.height_at(ground.field[cell], position.x, position.z);
        return ground.horde.spawn(ground.field, position, ground.player, risen, ground.events, kind);
    }
    return false;
}

std::optional<glm::vec3> Spawner::find_spot(const Ground& ground, int attempt) {
    // A small level may have no floor far enough away, so later attempts come closer, and the last go
    // anywhere.
    const float closer = std::min(1.0f, 2.0f - static_cast<float>(attempt) / attempts);
    const float distance =
        random_.between(tuning_.waves.nearest_spawn, tuning_.waves.furthest_spawn) * closer;
    const float bearing = ground.front && attempt < attempts / 2
                              ? ground.yaw + *ground.front * random_.between(-0.5f, 0.5f)
                              : random_.between(0.0f, 360.0f);
    const glm::vec3 spot = ground.player + look_direction(bearing) * distance;
    const crowd::CellId cell =
        closer > 0.0f ? ground.field.under(spot + up * random_.between(0.0f, 24.0f))  // any storey
                      : random_.below(ground.field.cells().size());
    if (!is_usable(ground, cell, closer > 0.0f ? elbow_room : 0.25f * elbow_room)) return std::nullopt;
    return ground.field.centre(ground.field[cell]);
}

bool Spawner::place_in_the_open(const Ground& ground, Pack& pack) {
    constexpr int looks_for_cover = 3;
    int found = 0;
    for (int attempt = 0; attempt < (found > 0 ? 1 : 3) * attempts && found < looks_for_cover && !pack.hidden;
         ++attempt) {
        const std::optional<glm::vec3> spot = find_spot(ground, attempt);
        if (!spot) continue;
        ++found;
        pack.centre = *spot;
        pack.hidden = ground.is_hidden(*spot, pack.radius);
    }
    return found > 0;
}

// Most of a circle there is inside houses, so a hidden pack takes a wider one, and comes out as a column.
bool Spawner::place_in_a_street(const Ground& ground, Pack& pack) {
    constexpr float stretch = 2.5f;
    const std::optional<Streets::Spot> spot = streets_.choose_spot(ground, random_);
    if (!spot) return false;
    pack.centre = spot->feet;
    pack.hidden = spot->hidden;
    pack.metres = spot->metres;
    if (pack.hidden) pack.radius *= stretch;
    return true;
}

bool Spawner::send_pack(const Ground& ground, int count, int wave) {
    if (packs_.size() == most_packs) return false;
    // With room to spare, for the places that are inside walls.
    Pack pack{.radius = spacing * std::sqrt(1.5f * static_cast<float>(count) + 4.0f),
              .wave = wave,
              .size = count,
              .left = count};
    const bool placed =
        (ground.has_streets && place_in_a_street(ground, pack)) || place_in_the_open(ground, pack);
    if (!placed) return false;
    if (!pack.hidden) {
        pack.wait = tuning_.waves.warning_seconds;
        ground.events.emplace_back(SpawnWarned{pack.centre, pack.radius, pack.wait});
    }
    packs_.push_back(pack);
    return true;
}

// Counted out and not drawn by lot, so that no pack is all of one kind and no wave lacks one.
EnemyKind Spawner::next_kind(const Horde& horde, int wave) {
    constexpr std::size_t usual_horde = 1500;  // the limits grow with each of these
    const auto hordes = static_cast<int>(1 + horde.size() / usual_horde);
    EnemyKind chosen = EnemyKind::husk;
    for (const EnemyKind kind : {EnemyKind::leaper, EnemyKind::bomber, EnemyKind::caster, EnemyKind::brute}) {
        const KindTuning& tuning = tuning_.of(kind);
        if (!horde.roster().has(kind) || wave < tuning.first_wave ||
            horde.count_of(kind) >= hordes * tuning.most_alive)
            continue;
        float& owed = owed_[index_of(kind)];
        owed += tuning.share;
        if (owed >= 1.0f) chosen = kind;
    }
    owed_[index_of(chosen)] = std::max(owed_[index_of(chosen)] - 1.0f, 0.0f);
    return chosen;
}

bool Spawner::has_a_place_for_one(const Ground& ground, const Pack& pack, crowd::CellId cell) {
    const float room = (pack.places == 1 ? 0.25f : 0.5f) * elbow_room;
    if (!pack.metres) return is_usable(ground, cell, room);
    if (!has_room(ground, cell, room)) return false;
    // On the same floor as the rest, and not across a wall from which the way is another.
    const crowd::CellId middle = ground.field.under(pack.centre);
    const float metres = ground.way_from(cell).metres();
    return ground.field.island_of(cell) == ground.field.island_of(middle) && metres > 0.5f * *pack.metres &&
           metres < ground.way_from(middle).metres() + 1.5f * pack.radius;
}

// Members go out along a sunflower's spiral, which spaces them evenly however many there are.
bool Spawner::raise_one(const Ground& ground, Pack& pack) {
    while (true) {
        const auto place = static_cast<float>(pack.places++);
        const float distance = spacing * std::sqrt(place);
        if (distance > pack.radius) return false;
        glm::vec3 position = pack.centre + look_direction(place * golden_angle) * distance;
        const crowd::CellId cell = ground.field.under(position + up * 4.0f);
        if (!has_a_place_for_one(ground, pack, cell)) continue;
        position.y = ground.field.height_at(ground.field[cell], position.x, position.z);
        if (pack.hidden && !ground.is_hidden(position)) continue;
        return ground.horde.spawn(ground.field, position, ground.player, false, ground.events,
                                  next_kind(ground.horde, pack.wave));
    }
}

int Spawner::step(const Ground& ground, std::size_t room, float seconds) {
    int turned_back = 0;
    for (Pack& pack : packs_) {
        pack.wait -= seconds;
        // A pack takes half a second to break the surface.
        for (int rising = 1 + pack.size / 30; rising > 0 && pack.left > 0 && pack.wait <= 0.0f; --rising) {
            if (ground.horde.size() < room && raise_one(ground, pack)) {
                --pack.left;
            } else {
                turned_back += std::exchange(pack.left, 0);
            }
        }
    }
    std::erase_if(packs_, [](const Pack& pack) { return pack.left == 0; });
    return turned_back;
}

int Spawner::waiting() const {
    int count = 0;
    for (const Pack& pack : packs_) count += pack.left;
    return count;
}

void Spawner::hash(Hasher& hasher) const {
    for (const Pack& pack : packs_) hasher.add(pack.centre, pack.wait, pack.left);
    streets_.hash(hasher);
}

}  // namespace swathe::game
