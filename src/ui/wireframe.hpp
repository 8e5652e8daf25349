#pragma once

#include <span>

#include "core/geometry.hpp"
#include "view/draw_list.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::ui {

// What the rules see near the player, as lines in the world. It allocates only when it is made.
class Wireframe {
public:
    Wireframe();

    void clear() { wires_.clear(); }
    // These two add nothing while the blocks move, since there is no navigation then.
    void add_navmesh(const game::Game& game);
    void add_flow(const game::Game& game);
    // `lag` is the share of the last tick to look back by.
    void add_capsules(const game::Game& game, glm::vec3 eye, float lag);

    [[nodiscard]] std::span<const view::Wire> wires() const { return wires_; }

private:
    struct Pen {
        glm::vec4 colour;
        float width, lift;
    };

    void add(glm::vec3 from, glm::vec3 to, const Pen& pen);
    // From `centre + first`, by way of `centre + second`, to `centre - first`.
    void add_half_circle(glm::vec3 centre, glm::vec3 first, glm::vec3 second, const Pen& pen);
    void add_outline(const Capsule& capsule, glm::vec3 eye, const Pen& pen);

    std::vector<view::Wire> wires_;
    std::vector<glm::vec3> points_;
    std::vector<std::pair<float, std::size_t>> nearest_;  // squared distances and rows
};

}  // namespace swathe::ui
