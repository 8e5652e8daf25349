#pragma once

#include <memory>
#include <vector>

#include "debris/outline.hpp"
#include "debris/remnant.hpp"
#include "game/enemies/enemy.hpp"
#include "slice/body.hpp"

namespace swathe::crowd {
class Workers;
}

namespace swathe::debris {

// A joint, with the minor ones below it, that can be one part of a ragdoll.
struct Segment {
    std::size_t joint = 0;
    std::size_t parent = 0;             // an earlier segment; the first is its own
    glm::quat frame{1, 0, 0, 0};        // in the bind pose: Y runs along it, and it bends most about X
    glm::quat usual_turn{1, 0, 0, 0};   // of its joint from the bind pose, within the joint above
    glm::vec3 least{0.0f}, most{0.0f};  // rad that it can turn from there, as physics::link_angles measures
};

// For each segment, how much of it a mesh has: 0 for none and about 1 for all.
using Shares = std::array<float, physics::Ragdoll::most_parts>;

// What a mesh has of a skeleton.
struct Flesh {
    std::vector<Outline>
        outlines;  // for each joint, of the vertices that follow it most, in its segment's frame
    Shares shares{};
    std::vector<bool> seen;  // scratch, for each of a body's points
};

// What debris works out about a species at load, from nothing but its mesh, skeleton and clips.
class Anatomy {
public:
    // A finer mesh is simplified to this before it is cut, which bounds the time of a cut and the pool's
    // size.
    static constexpr std::size_t most_triangles = 16'000;

    explicit Anatomy(const game::Species& species, game::EnemyKind kind = game::EnemyKind::husk);

    [[nodiscard]] const game::Species& species() const { return species_; }
    [[nodiscard]] game::EnemyKind kind() const { return kind_; }
    [[nodiscard]] bool is_giant() const { return kind_ == game::EnemyKind::giant; }
    [[nodiscard]] float heft() const { return heft_of(species_.body.height); }
    // A piece with less surface than this is a chip, which nobody would miss.
    [[nodiscard]] float chip_area() const { return 0.02f * area_below(0) / heft(); }
    [[nodiscard]] std::uint16_t cap_material() const {
        return static_cast<std::uint16_t>(species_.body.model.materials.size());
    }
    [[nodiscard]] const slice::Body& body() const { return body_; }
    [[nodiscard]] const Flesh& whole() const { return whole_; }
    [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
    [[nodiscard]] std::size_t joint_count() const { return bones_.size(); }
    [[nodiscard]] std::size_t segment_of(std::size_t joint) const { return bones_[joint].segment; }
    [[nodiscard]] std::size_t parent_of(std::size_t joint) const { return bones_[joint].parent; }
    // Where a joint is in the bind pose.
    [[nodiscard]] glm::vec3 pivot_of(std::size_t joint) const { return bones_[joint].pivot; }
    // The surface that follows a joint and those below it. That of joint 0 is the whole body's.
    [[nodiscard]] float area_below(std::size_t joint) const { return bones_[joint].area_below; }

    // Allocates nothing once `flesh` has grown.
    void measure(const slice::Body& body, Flesh& flesh) const;
    // The pose that a body is drawn in, in the form of Remnant::pose.
    void pose_of(const game::Stance& stance, std::span<Transform> pose) const;

private:
    struct Bone {
        std::size_t parent = 0, segment = 0;
        glm::vec3 pivot{0.0f};
        float area_below = 0.0f;
        glm::mat3 into_segment{1.0f};
    };

    void find_segments();
    void find_range(Segment& segment, glm::vec3 middle) const;
    [[nodiscard]] Shares box_areas(const Flesh& flesh) const;

    const game::Species& species_;
    game::EnemyKind kind_;
    slice::Body body_;
    std::vector<Bone> bones_;
    std::vector<Segment> segments_;
    Shares whole_areas_{};
    Flesh whole_;
};

// One for each kind of a roster.
class Anatomies {
public:
    Anatomies(const game::Roster& roster, crowd::Workers& workers);

    [[nodiscard]] const Anatomy& operator[](game::EnemyKind kind) const { return *by_kind_[index_of(kind)]; }
    [[nodiscard]] std::span<const Anatomy* const> all() const { return all_; }
    [[nodiscard]] std::size_t most_joints() const { return most_joints_; }

private:
    std::array<std::unique_ptr<const Anatomy>, game::enemy_kinds.size()> by_kind_;
    std::vector<const Anatomy*> all_;
    std::size_t most_joints_ = 0;
};

}  // namespace swathe::debris
