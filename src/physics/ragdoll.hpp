#pragma once

#include <array>
#include <span>

#include "core/transform.hpp"

namespace swathe::physics {

// How a part hangs from an earlier one. At rest, the two frames coincide.
struct Link {
    std::size_t parent = 0;
    Transform in_parent, in_child;
    glm::vec3 least{0.0f}, most{0.0f};  // rad, as link_angles() measures them; Y must stay well within pi / 2
    float friction = 0.0f;              // N m
};

// The angles about X, Y and Z of a link whose child's frame is turned by `turn` within its parent's.
[[nodiscard]] glm::vec3 link_angles(glm::quat turn);

// A convex rigid body.
struct Part {
    static constexpr std::size_t most_corners = 32;

    Transform pose;            // of its centre of mass
    glm::vec3 velocity{0.0f};  // m/s
    glm::vec3 spin{0.0f};      // rad/s
    float mass = 1.0f;         // kg
    float inertia = 1.0f;      // kg m^2, about any axis
    std::array<glm::vec3, most_corners> corner_store{};
    std::size_t corner_count = 0;
    float inner_radius = 0.0f, outer_radius = 0.0f;  // m, of spheres inside and around the corners
    Link link;                                       // not used by the first part

    void add_corner(glm::vec3 corner) { corner_store.at(corner_count++) = corner; }
    [[nodiscard]] std::span<const glm::vec3> corners() const { return {corner_store.data(), corner_count}; }
    [[nodiscard]] glm::vec3 velocity_at(glm::vec3 point) const {
        return velocity + glm::cross(spin, point - pose.position);
    }
};

// A tree of parts, as plain data: making, copying or dropping one costs the solver nothing.
class Ragdoll {
public:
    static constexpr std::size_t most_parts = 13;

    float tension = 1.0f;  // multiplies the friction of every link

    Part& add() { return parts_.at(count_++) = {}; }
    void clear() { count_ = 0; }
    [[nodiscard]] std::span<Part> parts() { return {parts_.data(), count_}; }
    [[nodiscard]] std::span<const Part> parts() const { return {parts_.data(), count_}; }

    [[nodiscard]] float mass() const {
        float sum = 0.0f;
        for (const Part& part : parts()) sum += part.mass;
        return sum;
    }
    [[nodiscard]] glm::vec3 centre() const {
        glm::vec3 sum{0.0f};
        for (const Part& part : parts()) sum += part.pose.position * part.mass;
        return sum / mass();
    }
    // Adds the motion of a rigid body that turns about `pivot`.
    void push(glm::vec3 velocity, glm::vec3 spin, glm::vec3 pivot) {
        for (Part& part : parts()) {
            part.velocity += velocity + glm::cross(spin, part.pose.position - pivot);
            part.spin += spin;
        }
    }
    void shift(glm::vec3 by) {
        for (Part& part : parts()) part.pose.position += by;
    }

private:
    std::array<Part, most_parts> parts_;
    std::size_t count_ = 0;
};

}  // namespace swathe::physics
