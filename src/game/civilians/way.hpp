#pragma once

#include <array>
#include <span>

#include "game/civilians/walkway.hpp"

namespace swathe::game::townsfolk {

// The bends that one person has yet to pass. Of a way with very many it holds the first.
class Way {
public:
    void set(std::span<const glm::vec3> corners);
    void clear() { count_ = next_ = 0; }

    [[nodiscard]] bool empty() const { return next_ >= count_; }
    [[nodiscard]] bool is_whole() const { return whole_; }
    [[nodiscard]] std::span<const glm::vec3> ahead() const {
        return {corners_.data() + next_, corners_.data() + count_};
    }
    [[nodiscard]] float metres_left(glm::vec3 position) const;

    // The point on the map to make for. It is `lead` metres further on and `lane` to the right, as far as
    // the walls allow, so that bends are rounded and a street is not walked in single file.
    [[nodiscard]] glm::vec3 aim_from(const Walkway& walkway, const Tread& tread, glm::vec3 position,
                                     float lead, float lane);

private:
    struct Mark {
        glm::vec3 point, direction;
        std::uint8_t leg;
    };

    [[nodiscard]] glm::vec3 nearest_on(int leg, glm::vec3 position) const;
    [[nodiscard]] Mark mark_ahead(glm::vec3 from, float metres) const;

    std::uint8_t count_ = 0, next_ = 0;
    bool whole_ = true;
    std::array<glm::vec3, 20> corners_{};
};

}  // namespace swathe::game::townsfolk
