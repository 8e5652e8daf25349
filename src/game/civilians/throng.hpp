#pragma once

#include "game/civilians/person.hpp"

namespace swathe::game::townsfolk {

// Everyone as they were at the start of the tick. People look only at this, and so can move in any order.
// It is sorted into squares that wrap round, so that their number depends on the people and not on the level.
class Throng {
public:
    struct Entry {
        glm::vec3 position;  // at the last sort
        std::uint32_t person;
    };

    explicit Throng(const People& people);

    // For the next tick. Each thread may note its own people.
    void note(std::uint32_t person, const Civilian& shown, float radius) {
        next_[person] = {shown.position, shown.velocity, radius};
    }
    void turn_page() { bodies_.swap(next_); }
    void sort();

    [[nodiscard]] const Body& operator[](std::uint32_t person) const { return bodies_[person]; }
    // Visits all within `reach` along both axes, and some others. Of a crush it visits only a part.
    template <class Visit>
    void for_each_near(glm::vec3 point, float reach, const Visit& visit) const {
        constexpr std::uint32_t most_in_a_square = 24;
        const glm::uvec2 low = square_at(point - reach);
        const glm::uvec2 span = square_at(point + reach) - low;
        for (std::uint32_t z = 0; z <= span.y; ++z) {
            for (std::uint32_t x = 0; x <= span.x; ++x) {
                const std::uint32_t index = index_of(low + glm::uvec2(x, z));
                const std::uint32_t end = std::min(starts_[index + 1], starts_[index] + most_in_a_square);
                for (std::uint32_t row = starts_[index]; row < end; ++row) visit(entries_[row]);
            }
        }
    }

private:
    static constexpr float pitch = 2.5f;  // m

    [[nodiscard]] static glm::uvec2 square_at(glm::vec3 point) {
        constexpr float west_of_all = 65536.0f;  // squares
        return glm::ivec2(glm::vec2(point.x, point.z) / pitch + west_of_all);
    }
    [[nodiscard]] std::uint32_t index_of(glm::uvec2 at) const {
        return (at.y & (side_ - 1)) * side_ + (at.x & (side_ - 1));
    }

    std::uint32_t side_;                 // a power of two
    std::vector<std::uint32_t> starts_;  // by square
    std::vector<Entry> entries_;
    std::vector<Body> bodies_, next_;  // by person
};

}  // namespace swathe::game::townsfolk
