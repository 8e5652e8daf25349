#include "debris/puppet.hpp"

#include "physics/contacts.hpp"

namespace swathe::debris {
namespace {

using physics::Part;
using physics::Ragdoll;

constexpr float density = 160.0f;       // kg for each cubic metre of a part's box
constexpr float lightest_share = 0.3f;  // of the heaviest part's mass; the solver stretches unequal chains
constexpr float joint_friction = 1.0f;  // N m for each kilogram and metre of a part

// Fills in all of a part that follows from its outline, which is in the frame of its pose.
void take_shape(Part& part, const Outline& outline) {
    const glm::vec3 centre = outline.centre();
    const glm::vec3 size = glm::max(outline.size(), 2.0f * physics::corner_radius);
    const float least_spacing = 0.05f * glm::length(size);
    part.pose.position = part.pose.apply(centre);
    part.mass = density * size.x * size.y * size.z;
    for (std::size_t i = 0; i < Outline::point_count; ++i) {
        const glm::vec3 corner = outline.point(i) - centre;
        part.outer_radius = std::max(part.outer_radius, glm::length(corner) + physics::corner_radius);
        // Corners in a huddle would take all of a part's contacts, and leave it balancing on one spot.
        const glm::vec3 inset = move_toward(corner, 0.5f * corner, physics::corner_radius);
        const auto is_near = [&](glm::vec3 other) {
            return length_squared(other - inset) < square(least_spacing);
        };
        if (std::ranges::none_of(part.corners(), is_near)) part.add_corner(inset);
    }
    part.inner_radius = std::max(0.2f * std::min({size.x, size.y, size.z}), physics::corner_radius);
}

}  // namespace

void Puppet::fit(const Anatomy& anatomy, const Flesh& flesh, std::span<const Transform> pose, float scale) {
    anatomy_ = &anatomy;
    lag_ = glm::vec3(0.0f);
    choose_parts(flesh.shares);
    shape_parts(flesh, pose, scale);
    for (std::size_t index = 1; index < ragdoll_.parts().size(); ++index) link_part(index, pose, scale);
    for (std::size_t joint = 0; joint < pose.size(); ++joint)
        offsets_[joint] = ragdoll_.parts()[owners_[anatomy_->segment_of(joint)]].pose.inverse() * pose[joint];
}

// Segments of which enough is left become parts. The others follow the part above them, or else one below.
void Puppet::choose_parts(const Shares& shares) {
    constexpr std::size_t none = Ragdoll::most_parts;
    const float enough = std::min(0.25f, std::ranges::max(shares));
    const std::span<const Segment> segments = anatomy_->segments();
    ragdoll_.clear();
    owners_.fill(none);
    for (std::size_t i = 0; i < segments.size(); ++i) {
        owners_[i] = owners_[segments[i].parent];
        if (shares[i] < enough || (shares[i] == 0.0f && i > 0)) continue;
        owners_[i] = ragdoll_.parts().size();
        leaders_[owners_[i]] = i;
        ragdoll_.add();
    }
    for (std::size_t part = 0; part < ragdoll_.parts().size(); ++part) {
        for (std::size_t i = segments[leaders_[part]].parent; owners_[i] == none; i = segments[i].parent)
            owners_[i] = part;
    }
    for (std::size_t i = 1; i < segments.size(); ++i) {
        if (owners_[i] == none) owners_[i] = owners_[segments[i].parent];
    }
}

void Puppet::shape_parts(const Flesh& flesh, std::span<const Transform> pose, float scale) {
    const std::span<Part> parts = ragdoll_.parts();
    const std::span<const Segment> segments = anatomy_->segments();
    const auto frame_of = [&](std::size_t joint) {
        return pose[joint] * Transform{.rotation = segments[anatomy_->segment_of(joint)].frame};
    };
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i].pose = frame_of(joint_of(i));

    std::array<Outline, Ragdoll::most_parts> outlines;
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        if (flesh.outlines[joint].empty()) continue;
        const std::size_t owner = owners_[anatomy_->segment_of(joint)];
        if (joint == joint_of(owner) && outlines[owner].empty()) {
            outlines[owner] = flesh.outlines[joint].scaled(scale);
            continue;
        }
        const Transform into_part = parts[owner].pose.inverse() * frame_of(joint);
        for (std::size_t i = 0; i < Outline::point_count; ++i)
            outlines[owner].add(into_part.apply(flesh.outlines[joint].point(i) * scale));
    }
    for (std::size_t i = 0; i < parts.size(); ++i) take_shape(parts[i], outlines[i]);
    const float heaviest = std::ranges::max_element(parts, {}, &Part::mass)->mass;
    for (Part& part : parts) {
        part.mass = std::max(part.mass, lightest_share * heaviest);
        part.inertia = 0.35f * part.mass * square(part.outer_radius);
    }
}

void Puppet::link_part(std::size_t index, std::span<const Transform> pose, float scale) {
    const std::span<const Segment> segments = anatomy_->segments();
    const Segment& segment = segments[leaders_[index]];
    std::size_t above = segment.parent;
    while (owners_[above] == index) above = segments[above].parent;

    Part& part = ragdoll_.parts()[index];
    const glm::vec3 pivot = pose[segment.joint].apply(anatomy_->pivot_of(segment.joint) * scale);
    const glm::quat socket =
        pose[anatomy_->parent_of(segment.joint)].rotation * segment.usual_turn * segment.frame;
    // A pose beyond the limits, which would snap back, becomes the middle of them.
    const glm::vec3 angles = physics::link_angles(glm::conjugate(socket) * part.pose.rotation);
    const bool within = glm::distance(angles, glm::clamp(angles, segment.least, segment.most)) < 0.2f;
    part.link = {.parent = owners_[above],
                 .in_parent = ragdoll_.parts()[owners_[above]].pose.inverse() *
                              Transform{pivot, within ? socket : part.pose.rotation},
                 .in_child = part.pose.inverse() * Transform{pivot, part.pose.rotation},
                 .least = segment.least,
                 .most = segment.most,
                 .friction = joint_friction * part.mass * part.outer_radius};
}

void Puppet::inherit_motion(const Puppet& source) {
    for (std::size_t i = 0; Part & part : ragdoll_.parts()) {
        const Part& carrier = source.ragdoll_.parts()[source.owners_[leaders_[i++]]];
        part.velocity = carrier.velocity_at(part.pose.position);
        part.spin = carrier.spin;
    }
}

void Puppet::dig_out(const physics::World& world, const Part& part, glm::vec3 open_air) {
    const std::optional<physics::RayHit> hit = world.cast(ray_between(open_air, part.pose.position));
    if (!hit) return;
    const glm::vec3 out =
        hit->normal * (glm::dot(hit->point - part.pose.position, hit->normal) + part.inner_radius);
    ragdoll_.shift(out);
    lag_ -= out;
}

void Puppet::dig_out(const physics::World& world, glm::vec3 open_air) {
    for (const Part& part : ragdoll_.parts()) dig_out(world, part, open_air);
}

void Puppet::dig_out(const physics::World& world, const Puppet& source) {
    for (std::size_t i = 0; const Part& part : ragdoll_.parts())
        dig_out(world, part, source.ragdoll_.parts()[source.owners_[leaders_[i++]]].pose.position);
}

// Only rotations are taken from all but the first part, so a link that the solver has left open never shows.
void Puppet::write_pose(std::span<Transform> pose, float seconds) {
    constexpr float catching_up = 4.0f;  // m/s
    lag_ = move_toward(lag_, glm::vec3(0.0f), catching_up * seconds);
    std::array<Transform, Ragdoll::most_parts> drawn;
    const std::span<const Part> parts = ragdoll_.parts();
    drawn[0] = {parts[0].pose.position + lag_, parts[0].pose.rotation};
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const physics::Link& link = parts[i].link;
        const glm::quat rotation = parts[i].pose.rotation;
        drawn[i] = {drawn[link.parent].apply(link.in_parent.position) - rotation * link.in_child.position,
                    rotation};
    }
    for (std::size_t joint = 0; joint < pose.size(); ++joint)
        pose[joint] = drawn[owners_[anatomy_->segment_of(joint)]] * offsets_[joint];
}

std::size_t Puppet::nearest_part(glm::vec3 point) const {
    const std::span<const Part> parts = ragdoll_.parts();
    const auto distance = [&](const Part& part) { return length_squared(part.pose.position + lag_ - point); };
    return static_cast<std::size_t>(std::ranges::min_element(parts, {}, distance) - parts.begin());
}

float Puppet::radius_about(glm::vec3 centre) const {
    constexpr float bulge = 1.25f;  // the surface reaches further between the corners
    float radius = 0.0f;
    for (const Part& part : ragdoll_.parts())
        radius =
            std::max(radius, glm::distance(part.pose.position + lag_, centre) + bulge * part.outer_radius);
    return radius;
}

}  // namespace swathe::debris
