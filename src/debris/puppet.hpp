#pragma once

#include "debris/anatomy.hpp"

namespace swathe::physics {
class World;
}

namespace swathe::debris {

// A ragdoll made to fit what is left of a body, and the strings from its parts to the skeleton.
class Puppet {
public:
    explicit Puppet(std::size_t most_joints) : offsets_(most_joints) {}

    // It starts at rest, in exactly that pose.
    void fit(const Anatomy& anatomy, const Flesh& flesh, std::span<const Transform> pose, float scale);
    // Each part takes the motion of the part of `source` that carried it.
    void inherit_motion(const Puppet& source);
    // Moves it out of any wall or floor that hides a part from `open_air`. The pose follows over a few ticks.
    void dig_out(const physics::World& world, glm::vec3 open_air);
    // Likewise, where the parts of `source` are in the open.
    void dig_out(const physics::World& world, const Puppet& source);
    // Call after each step of the ragdoll.
    void write_pose(std::span<Transform> pose, float seconds);

    [[nodiscard]] physics::Ragdoll& ragdoll() { return ragdoll_; }
    [[nodiscard]] const physics::Ragdoll& ragdoll() const { return ragdoll_; }
    [[nodiscard]] std::size_t nearest_part(glm::vec3 point) const;
    // One of the joints that move rigidly with a part.
    [[nodiscard]] std::size_t joint_of(std::size_t part) const {
        return anatomy_->segments()[leaders_[part]].joint;
    }
    // Of a sphere about `centre` that holds it as it is drawn.
    [[nodiscard]] float radius_about(glm::vec3 centre) const;

private:
    using Indices = std::array<std::size_t, physics::Ragdoll::most_parts>;

    void choose_parts(const Shares& shares);
    void shape_parts(const Flesh& flesh, std::span<const Transform> pose, float scale);
    void link_part(std::size_t index, std::span<const Transform> pose, float scale);
    void dig_out(const physics::World& world, const physics::Part& part, glm::vec3 open_air);

    const Anatomy* anatomy_ = nullptr;
    physics::Ragdoll ragdoll_;
    Indices owners_{};                // for each segment, the part that it follows
    Indices leaders_{};               // for each part, its own segment
    std::vector<Transform> offsets_;  // for each joint, its pose within its part
    glm::vec3 lag_{0.0f};             // from the ragdoll to where it is drawn
};

}  // namespace swathe::debris
