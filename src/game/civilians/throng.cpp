#include "game/civilians/throng.hpp"

#include <bit>
#include <numeric>

namespace swathe::game::townsfolk {

Throng::Throng(const People& people)
    : side_(std::max(
          std::bit_ceil(static_cast<std::uint32_t>(std::sqrt(2.0 * static_cast<double>(people.size())))),
          16U)),
      starts_(side_ * side_ + 1),
      entries_(people.size()),
      next_(people.size()) {
    for (std::uint32_t person = 0; person < people.size(); ++person)
        note(person, people.shown[person], Civilian::radius);
    bodies_ = next_;
    sort();
}

void Throng::sort() {
    std::ranges::fill(starts_, 0);
    for (const Body& body : bodies_) ++starts_[index_of(square_at(body.position))];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t person = 0; person < bodies_.size(); ++person) {
        const glm::vec3 position = bodies_[person].position;
        entries_[--starts_[index_of(square_at(position))]] = {position, person};
    }
}

}  // namespace swathe::game::townsfolk
