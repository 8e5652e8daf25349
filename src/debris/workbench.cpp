#include "debris/workbench.hpp"

namespace swathe::debris {
namespace {

Plane on_joint(const Slot& slot, std::size_t joint, const Plane& plane) {
    return {slot.pose[joint].apply(plane.point), slot.pose[joint].rotation * plane.normal};
}

}  // namespace

float area_of(std::span<const slice::PieceFacts> pieces) {
    float area = 0.0f;
    for (const slice::PieceFacts& piece : pieces) area += piece.area;
    return area;
}

Workbench::Workbench(const Anatomies& anatomies, const Pool& pool)
    : matrices_(anatomies.most_joints()), flesh_(pool.make_scratch()) {
    for (const Anatomy* anatomy : anatomies.all()) slicer_.reserve(anatomy->body());
}

void Workbench::cut(float radius) {
    ++slicings;
    // Until they are built, new caps have a material of their own, to tell them from old ones.
    const auto material = static_cast<std::uint16_t>(order.slot->anatomy().cap_material() + 1);
    pieces = slicer_.cut(*order.slot->state.body, matrices_, {plane, radius, material});
}

// The rules go by capsules, so the first try may miss the mesh, or take more of a survivor than its limb.
void Workbench::slice() {
    const Slot& source = *order.slot;
    const Anatomy& anatomy = source.anatomy();
    matrices_.resize(anatomy.joint_count());
    for (std::size_t joint = 0; joint < matrices_.size(); ++joint) {
        matrices_[joint] = glm::mat3_cast(source.pose[joint].rotation) * source.shown.scale;
        matrices_[joint][3] = source.pose[joint].position;
    }
    slicings = 0;
    plane = on_joint(source, order.mark.joint, order.mark.plane);
    cut(order.mark.radius);
    if (pieces.empty() || order.kind == Order::Kind::again) return;

    const auto lost = [this] { return area_of(pieces.subspan(1)); };
    if (order.kind == Order::Kind::kill) {
        if (lost() > anatomy.chip_area()) return;
        plane.point = source.puppet.ragdoll().parts()[source.puppet.nearest_part(plane.point)].pose.position;
        return cut(order.mark.radius);
    }
    const float limb = anatomy.area_below(order.mark.joint);
    const auto suits = [&] { return lost() > 0.1f * limb && lost() < 1.5f * limb; };
    if (!suits()) cut(order.mark.radius * (lost() < limb ? 2.0f : 0.4f));
    if (!suits()) {
        plane = on_joint(source, order.mark.joint, order.mark.further_out);
        cut(0.5f * order.mark.radius);
    }
    if (lost() >= 1.5f * limb) pieces = {};
}

void Workbench::fill(std::size_t piece, Slot& home, float clock) {
    const Slot& source = *order.slot;
    slicer_.build(piece, home.own);
    const std::uint16_t cap_material = source.anatomy().cap_material();
    for (mesh::Vertex& vertex : home.own.mesh.vertices) {
        if (vertex.material <= cap_material) continue;
        vertex.material = cap_material;
        vertex.second_uv.x = clock;
        caps.add(matrices_[vertex.joints[0]] * glm::vec4(vertex.position, 1.0f));
    }
    std::ranges::copy(source.pose, home.pose.begin());
    home.shown.scale = source.shown.scale;
    home.shown.age = source.shown.age;
    home.state.last_swing = source.state.last_swing;
    home.state.waiting_cuts = 0;
}

void Workbench::build(const Moment& moment) {
    caps = {};
    for (std::size_t i = 0; i < homes.size(); ++i) {
        if (homes[i] == nullptr) continue;
        const Slot& source = *order.slot;
        Slot& piece = *homes[i];
        fill(i, piece, moment.clock);
        if (!source.shown.wearer) {
            piece.fit_ragdoll(flesh_);
            piece.puppet.inherit_motion(source.puppet);
            piece.puppet.dig_out(moment.world, source.puppet);
        } else if (i > 0) {
            piece.fit_ragdoll(flesh_);
            for (physics::Part& part : piece.puppet.ragdoll().parts()) part.velocity = order.velocity;
            piece.puppet.dig_out(moment.world, order.open_air);
        } else {
            piece.measure(flesh_);
        }
    }
    if (caps.min.x > caps.max.x) caps.add(plane.point);
}

}  // namespace swathe::debris
