#include "game/civilians/danger.hpp"

namespace swathe::game::townsfolk {
namespace {

constexpr float finest_pitch = 4.0f;  // m
constexpr int parts = 4;              // ticks for each of the sowing and the two sweeps
constexpr std::size_t most_bangs = 6;
constexpr glm::vec3 no_enemy{1e7f};

float extent_of(const Bounds& level) {
    return std::max(level.max.x - level.min.x, level.max.z - level.min.z);
}

float squared_on_map(glm::vec3 point, glm::vec2 from) {
    return square(point.x - from.x) + square(point.z - from.y);
}

}  // namespace

Danger::Danger(const CivilianTuning& tuning, const Bounds& level)
    : tuning_(tuning), side_(std::clamp(static_cast<int>(extent_of(level) / finest_pitch) + 1, 48, 256)) {
    map_.enemies.resize(static_cast<std::size_t>(side_ + 2) * (side_ + 2), no_enemy);
    next_ = map_;
    bangs_.reserve(most_bangs);
}

std::size_t Danger::square_of(const Map& map, glm::vec3 point) const {
    const glm::ivec2 at = glm::clamp((glm::vec2(point.x, point.z) - map.origin) / map.pitch, 0.0f,
                                     static_cast<float>(side_ - 1));
    return static_cast<std::size_t>(at.y + 1) * (side_ + 2) + at.x + 1;
}

void Danger::draw(const crowd::Agents& enemies, const Bounds& level) {
    if (phase_ == 0) {
        if (!next_.empty) std::ranges::fill(next_.enemies, no_enemy);
        next_.origin = {level.min.x, level.min.z};
        next_.pitch = std::max(extent_of(level), 1.0f) / static_cast<float>(side_);
        next_.empty = true;
    }
    if (phase_ < parts) {
        sow(enemies, phase_);
    } else if (!next_.empty) {
        sweep(phase_ % parts, phase_ < 2 * parts ? 1 : -1);
    }
    ++phase_;
}

// Rows change places a little between ticks, so an enemy is now and then left off one map. Fear outlasts
// that.
void Danger::sow(const crowd::Agents& enemies, int part) {
    for (std::size_t row = enemies.count * part / parts; row < enemies.count * (part + 1) / parts; ++row) {
        if (enemies.id[row] == crowd::no_agent) continue;
        next_.enemies[square_of(next_, enemies.position(row))] = enemies.position(row);
        next_.empty = false;
    }
}

// Half of a vector distance transform: each square takes the nearest of what those before it know.
void Danger::sweep(int part, int direction) {
    const std::ptrdiff_t line = side_ + 2;
    const auto turned = [&](int index) { return direction > 0 ? index : side_ - 1 - index; };
    for (int down = side_ * part / parts; down < side_ * (part + 1) / parts; ++down) {
        for (int across = 0; across < side_; ++across) {
            const glm::ivec2 at{turned(across), turned(down)};
            const glm::vec2 centre = next_.origin + (glm::vec2(at) + 0.5f) * next_.pitch;
            glm::vec3* const own = &next_.enemies[(at.y + 1) * line + at.x + 1];
            const glm::vec3* best = own;
            float least = squared_on_map(*own, centre);
            for (const std::ptrdiff_t back : {line + 1, line, line - 1, std::ptrdiff_t{1}}) {
                const glm::vec3* other = own - back * direction;
                const float distance = squared_on_map(*other, centre);
                best = distance < least ? other : best;
                least = std::min(distance, least);
            }
            *own = *best;
        }
    }
}

void Danger::notice(std::span<const Event> events, float seconds) {
    if (phase_ == 3 * parts) {
        std::swap(map_, next_);
        phase_ = 0;
    }
    for (Bang& bang : bangs_) bang.seconds_left -= seconds;
    std::erase_if(bangs_, [](const Bang& bang) { return bang.seconds_left <= 0.0f; });
    for (const Event& event : events) {
        if (const auto* blast = std::get_if<Blasted>(&event)) hear(blast->centre);
        if (const auto* bomb = std::get_if<Exploded>(&event)) hear(bomb->centre);
        if (const auto* burst = std::get_if<Detonated>(&event)) hear(burst->centre);
    }
}

void Danger::hear(glm::vec3 position) {
    constexpr float echo_seconds = 4.0f;
    constexpr float same_place = 6.0f;  // m
    std::erase_if(bangs_,
                  [&](const Bang& bang) { return glm::distance(bang.position, position) < same_place; });
    if (bangs_.size() == most_bangs) bangs_.erase(bangs_.begin());
    bangs_.push_back({position, echo_seconds});
}

Danger::Threat Danger::nearest(glm::vec3 point) const {
    Threat threat{point, far_off};
    if (!map_.empty) {
        threat.position = map_.enemies[square_of(map_, point)];
        threat.clearance = glm::distance(threat.position, point);
    }
    for (const Bang& bang : bangs_) {
        const float clearance =
            glm::distance(bang.position, point) + tuning_.fear_radius - tuning_.blast_fear_radius;
        if (clearance < threat.clearance) threat = {bang.position, clearance};
    }
    return threat;
}

Danger::Outlook Danger::along(glm::vec3 from, std::span<const glm::vec3> corners) const {
    constexpr float spacing = 3.0f;  // m
    const float first = nearest(from).clearance;
    Outlook outlook{first, first, first};
    if (first == far_off) return outlook;
    for (const glm::vec3 corner : corners) {
        const int steps = 1 + static_cast<int>(glm::distance(from, corner) / spacing);
        for (int step = 1; step <= steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            outlook.last = nearest(glm::mix(from, corner, share)).clearance;
            outlook.least = std::min(outlook.least, outlook.last);
        }
        from = corner;
    }
    return outlook;
}

}  // namespace swathe::game::townsfolk
