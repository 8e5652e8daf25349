#include "mesh/fit/puppet.hpp"

#include <set>

#include "mesh/skinning.hpp"

namespace swathe::mesh::fit {
namespace {

constexpr glm::vec3 leftward{1.0f, 0.0f, 0.0f};
constexpr glm::vec3 forward{0.0f, 0.0f, 1.0f};

glm::quat about(glm::vec3 axis, float angle) {
    return glm::angleAxis(radians(angle), axis);
}

Mesh outermost_vertices(const Figure& figure) {
    const std::vector<Vertex>& vertices = figure.mesh.vertices;
    std::set<std::size_t> chosen;
    for (int code = 0; code < 27; ++code) {
        const glm::vec3 direction(glm::ivec3(code % 3, code / 3 % 3, code / 9) - 1);
        std::vector<std::optional<std::size_t>> furthest(figure.joints.size());
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            std::optional<std::size_t>& best = furthest[vertices[i].joints[0]];
            if (!best || glm::dot(vertices[i].position - vertices[*best].position, direction) > 0.0f)
                best = i;
        }
        for (const std::optional<std::size_t>& best : furthest) {
            if (best) chosen.insert(*best);
        }
    }
    Mesh outermost;
    for (const std::size_t i : chosen) outermost.vertices.push_back(vertices[i]);
    return outermost;
}

}  // namespace

Gesture blend(const Gesture& a, const Gesture& b, float t) {
    return {glm::mix(a.swing, b.swing, t), glm::mix(a.spread, b.spread, t), glm::mix(a.bend, b.bend, t),
            glm::mix(a.bow, b.bow, t),     glm::mix(a.twist, b.twist, t),   glm::mix(a.tilt, b.tilt, t),
            glm::mix(a.nod, b.nod, t)};
}

Puppet::Puppet(const Figure& figure, const Anatomy& anatomy)
    : figure_(figure),
      anatomy_(anatomy),
      skeleton_(figure.skeleton()),
      outermost_(outermost_vertices(figure)) {}

void Puppet::turn(Pose& pose, int joint, glm::quat rotation) const {
    if (joint < 0) return;
    glm::quat above(1.0f, 0.0f, 0.0f, 0.0f);
    for (int i = skeleton_[joint].parent; i >= 0; i = skeleton_[i].parent) above = pose[i].rotation * above;
    pose[joint].rotation = glm::normalize(glm::conjugate(above) * rotation * above * pose[joint].rotation);
}

Pose Puppet::relaxed() const {
    constexpr float hanging = 18.0f;  // degrees out from straight down
    Pose pose;
    for (const Joint& joint : skeleton_) pose.push_back(joint.rest);
    for (std::size_t arm = 0; arm < 2 && !anatomy_.on_all_fours; ++arm) {
        const Anatomy::Chain& chain = anatomy_.chains[arm];
        if (chain.upper < 0) continue;
        Bounds bounds;
        for (const Vertex& vertex : outermost_.vertices) {
            if (vertex.joints[0] == chain.upper) bounds.add(vertex.position);
        }
        const glm::vec3 along =
            (chain.lower < 0 ? bounds.centre() : figure_.pivots[chain.lower]) - figure_.pivots[chain.upper];
        const float side = arm == 0 ? 1.0f : -1.0f;
        const float raised = degrees(std::atan2(side * along.x, -along.y));
        turn(pose, chain.upper, about(forward, -side * std::max(raised - hanging, 0.0f)));
    }
    return pose;
}

Pose Puppet::making(Pose pose, const Gesture& gesture) const {
    const glm::quat lean = about(up, gesture.twist) * about(leftward, gesture.bow);
    for (int limb = 0; limb < 4; ++limb) {
        const Anatomy::Chain& chain = anatomy_.chains[limb];
        const bool leg = limb >= 2 || anatomy_.on_all_fours;
        const float side = limb % 2 == 0 ? 1.0f : -1.0f;
        turn(pose, chain.lower, about(leftward, leg ? gesture.bend[limb] : -gesture.bend[limb]));
        const glm::quat raise =
            about(forward, side * gesture.spread[limb]) * about(leftward, -gesture.swing[limb]);
        turn(pose, chain.upper, leg ? glm::conjugate(lean) * raise : raise);
    }
    turn(pose, anatomy_.head, about(leftward, gesture.nod));
    turn(pose, 0, about(leftward, gesture.tilt) * lean);
    return pose;
}

std::vector<glm::vec3> Puppet::outline(const Pose& pose) const {
    std::vector<glm::vec3> points;
    points.reserve(outermost_.vertices.size());
    for (const Vertex& vertex : skinned(outermost_, skinning_pose(skeleton_, pose)).vertices)
        points.push_back(vertex.position);
    return points;
}

std::size_t Puppet::sole_in(const std::vector<glm::vec3>& outline) const {
    const auto rank = [&](std::size_t i) {
        const int joint = outermost_.vertices[i].joints[0];
        const bool tail = anatomy_.on_all_fours && joint > 0 && anatomy_.limbs[joint] == Limb::trunk &&
                          figure_.pivots[joint].z < figure_.pivots[anatomy_.chains[2].upper].z;
        return std::pair(tail || !anatomy_.bears_weight(joint), outline[i].y);
    };
    std::size_t lowest = 0;
    for (std::size_t i = 1; i < outline.size(); ++i) {
        if (rank(i) < rank(lowest)) lowest = i;
    }
    return lowest;
}

float Puppet::clearance(const Pose& pose) const {
    const std::vector<glm::vec3> points = outline(pose);
    return points[sole_in(points)].y;
}

Pose Puppet::grounded(Pose pose) const {
    pose.front().position.y -= clearance(pose);
    return pose;
}

}  // namespace swathe::mesh::fit
