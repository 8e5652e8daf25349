#pragma once

#include "nav/graph.hpp"
#include "nav/navigation.hpp"

namespace swathe::game::townsfolk {

[[nodiscard]] inline glm::vec3 right_of(glm::vec3 heading) {
    return {-heading.z, 0.0f, heading.x};
}

// A place on the navmesh. It only ever moves through portals, and so cannot pass a wall or leave a ledge.
struct Tread {
    nav::Spot spot{0.0};
    nav::PolygonId polygon = 0;
    float leeway = 0.0f;  // m that it can go any way without a look at the polygon
};

// The floor of one cell of the walk field, whose heights are exact where the navmesh's are not.
struct Flagstone {
    glm::vec3 centre{0.0f};
    glm::vec2 slope{0.0f};

    [[nodiscard]] bool holds(glm::vec3 point) const {
        return std::max(std::abs(point.x - centre.x), std::abs(point.z - centre.z)) <=
               0.5f * crowd::cell_size;
    }
    [[nodiscard]] float height_at(glm::vec3 point) const {
        return centre.y + slope.x * (point.x - centre.x) + slope.y * (point.z - centre.z);
    }
};

// Moves treads over a level's navmesh. Any number of threads may use one.
class Walkway {
public:
    explicit Walkway(const nav::Navigation& navigation);

    [[nodiscard]] const nav::Navigation& navigation() const { return navigation_; }
    [[nodiscard]] std::optional<Tread> tread_near(glm::vec3 point) const;
    // A point over the polygon that is nearest the origin, of which there must be one.
    [[nodiscard]] glm::vec3 middle() const;
    [[nodiscard]] std::uint32_t island_of(const Tread& tread) const;
    // How unwilling a stroller is to walk there: 1 on a footway, and more off it.
    [[nodiscard]] float toll_at(const Tread& tread) const;
    [[nodiscard]] glm::vec3 point_of(const Tread& tread, float height) const;
    // On the storey that is nearest the point.
    [[nodiscard]] Flagstone flagstone_at(const Tread& tread, glm::vec3 point) const;

    // Goes straight on as far as the first wall. Returns the share of the step that it took.
    float advance(Tread& tread, glm::vec3 step) const;
    // Goes on along any wall that it meets.
    void slide(Tread& tread, glm::vec3 step) const;
    // The metres to a wall or a kerb, in a direction of unit length and up to `most`. A kerb is where the
    // toll rises.
    [[nodiscard]] float room(Tread from, glm::vec3 direction, float most) const;

private:
    struct Stop {
        double share;
        nav::Spot wall;  // along it; zero if it met none
    };

    Stop cross(Tread& tread, nav::Spot step, float dearest = std::numeric_limits<float>::max()) const;

    const nav::Navigation& navigation_;
    const nav::Graph& graph_;
};

}  // namespace swathe::game::townsfolk
