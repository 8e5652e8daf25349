#include "game/civilians/civilians.hpp"

#include "game/setup.hpp"
#include "level/level.hpp"

namespace swathe::game {

class Civilians::Town {
public:
    Random random{0, "civilians"};
    std::vector<Civilian> people;
    std::vector<glm::vec3> goals;
    Tally tally;
};

Civilians::Civilians(const Setup& setup, const level::Level& level, glm::vec3 player, crowd::Workers&)
    : town_(std::make_unique<Town>()) {
    Random& random = town_->random = Random(setup.seed, "civilians");
    for (int i = 0; i < setup.civilians.value_or(0); ++i) {
        const glm::vec3 at = level.navigation()->random_destination(player, 50.0f, random).value_or(player);
        town_->people.push_back({.position = at, .looks = static_cast<std::uint32_t>(random.next())});
        town_->goals.push_back(at);
    }
}

Civilians::~Civilians() = default;

void Civilians::step(const Surroundings& surroundings, float seconds, crowd::Workers&) {
    const nav::Navigation* navigation = surroundings.level.navigation();
    if (navigation == nullptr) return;
    for (std::size_t i = 0; i < town_->people.size(); ++i) {
        Civilian& one = town_->people[i];
        glm::vec3& goal = town_->goals[i];
        if (one.position == goal)
            goal = navigation->random_destination(goal, 8.0f, town_->random).value_or(goal);
        const auto state = static_cast<Civilian::State>(one.looks % 8 < 3 ? one.looks % 8 : 0);
        const float speed = std::array{1.4f, 0.0f, 4.5f}[static_cast<std::size_t>(state)];
        const glm::vec3 next = move_toward(one.position, goal, speed * seconds);
        one.state = state;
        one.velocity = (next - one.position) / seconds;
        one.heading = normalize_or(horizontal(one.velocity), one.heading);
        one.travelled += glm::distance(next, one.position);
        one.seconds_in_state += seconds;
        one.position = next;
    }
}

std::span<const Civilian> Civilians::all() const {
    return town_->people;
}

glm::vec3 Civilians::destination_of(std::size_t index) const {
    return town_->goals[index];
}

Civilians::Tally Civilians::tally() const {
    return town_->tally;
}

void Civilians::hash(Hasher& hasher) const {
    for (const Civilian& one : all()) hasher.add(one.position);
}

}  // namespace swathe::game
