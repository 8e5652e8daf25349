#include "debris/anatomy.hpp"

#include "crowd/workers.hpp"
#include "mesh/simplify.hpp"

namespace swathe::debris {
namespace {

slice::Body cuttable(const mesh::Model& model) {
    std::vector<int> parents(model.skeleton.size());
    std::ranges::transform(model.skeleton, parents.begin(), &mesh::Joint::parent);
    if (model.mesh.triangle_count() <= Anatomy::most_triangles) return slice::prepare(model.mesh, parents);
    return slice::prepare(mesh::simplified(model.mesh, Anatomy::most_triangles), parents);
}

// The surface that follows some joints.
struct Cluster {
    float area = 0.0f;
    Bounds bounds;
    bool merged = false;

    [[nodiscard]] float bulk() const {
        return area > 0.0f ? area * glm::distance(bounds.min, bounds.max) : 0.0f;
    }
};

std::vector<Cluster> clusters_of(const mesh::Mesh& mesh, std::size_t joints) {
    std::vector<Cluster> clusters(joints);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) -> const mesh::Vertex& {
            return mesh.vertices[mesh.indices[first + i]];
        };
        const glm::vec3 a = corner(0).position;
        const float area = Triangle{a, corner(1).position, corner(2).position}.area();
        for (std::size_t i = 0; i < 3; ++i) {
            clusters[corner(i).joints[0]].area += area / 3.0f;
            clusters[corner(i).joints[0]].bounds.add(corner(i).position);
        }
    }
    return clusters;
}

glm::quat on_the_side_of(glm::quat q, glm::quat other) {
    return glm::dot(q, other) < 0.0f ? -q : q;
}

}  // namespace

Anatomies::Anatomies(const game::Roster& roster, crowd::Workers& workers) {
    workers.for_each_range(roster.kinds().size(), 1, [&](std::size_t index, std::size_t) {
        const game::EnemyKind kind = roster.kinds()[index];
        by_kind_[index_of(kind)] = std::make_unique<const Anatomy>(roster[kind], kind);
    });
    all_.reserve(roster.kinds().size());
    for (const game::EnemyKind kind : roster.kinds()) {
        all_.push_back(&(*this)[kind]);
        most_joints_ = std::max(most_joints_, all_.back()->joint_count());
    }
}

Anatomy::Anatomy(const game::Species& species, game::EnemyKind kind)
    : species_(species), kind_(kind), body_(cuttable(species.body.model)) {
    const mesh::Pose bind = mesh::bind_pose(species.body.model.skeleton);
    for (const mesh::Joint& joint : species.body.model.skeleton) {
        bones_.push_back({.parent = static_cast<std::size_t>(std::max(joint.parent, 0)),
                          .pivot = bind[bones_.size()].position});
    }
    find_segments();
    for (Bone& bone : bones_)
        bone.into_segment = glm::mat3_cast(glm::conjugate(segments_[bone.segment].frame));
    measure(body_, whole_);
    whole_areas_ = box_areas(whole_);
    measure(body_, whole_);
}

// The least bulky joint is merged into the one above it, again and again, until few enough are left.
void Anatomy::find_segments() {
    constexpr float negligible = 0.004f;  // as a share of the area times the height of the whole
    std::vector<Cluster> clusters = clusters_of(body_.mesh, bones_.size());
    for (std::size_t joint = bones_.size(); joint-- > 0;) {
        bones_[joint].area_below += clusters[joint].area;
        if (joint > 0) bones_[parent_of(joint)].area_below += bones_[joint].area_below;
    }
    for (std::size_t left = clusters.size(); left > 1; --left) {
        const auto least = std::ranges::min_element(
            clusters.begin() + 1, clusters.end(), {},
            [](const Cluster& cluster) { return std::pair(cluster.merged, cluster.bulk()); });
        if (left <= physics::Ragdoll::most_parts &&
            least->bulk() > negligible * area_below(0) * species_.body.height)
            break;
        std::size_t above = parent_of(least - clusters.begin());
        while (clusters[above].merged) above = parent_of(above);
        least->merged = true;
        if (least->area == 0.0f) continue;
        clusters[above].area += least->area;
        clusters[above].bounds.add(least->bounds.min);
        clusters[above].bounds.add(least->bounds.max);
    }
    for (std::size_t joint = 0; joint < bones_.size(); ++joint) {
        const std::size_t above = segment_of(parent_of(joint));
        bones_[joint].segment = clusters[joint].merged ? above : segments_.size();
        if (clusters[joint].merged) continue;
        segments_.push_back({.joint = joint, .parent = above});
        if (joint > 0) find_range(segments_.back(), clusters[joint].bounds.centre());
    }
}

// A joint may bend as far as the clips bend it, and a little more. So knees are hinges on any rig, unasked.
void Anatomy::find_range(Segment& segment, glm::vec3 middle) const {
    constexpr glm::vec3 slack{0.45f, 0.2f, 0.3f};  // rad
    constexpr glm::vec3 widest{1.6f, 0.7f, 1.1f};
    const std::span<const Transform> table = species_.poses.table();
    std::vector<glm::quat> turns;
    glm::quat sum{0, 0, 0, 0};
    for (std::size_t row = 0; row < table.size(); row += joint_count()) {
        turns.push_back(glm::conjugate(table[row + parent_of(segment.joint)].rotation) *
                        table[row + segment.joint].rotation);
        sum += on_the_side_of(turns.back(), sum);
    }
    segment.usual_turn = glm::normalize(sum);

    const glm::vec3 along = normalize_or(middle - pivot_of(segment.joint), up);
    const glm::vec3 u = glm::normalize(glm::cross(along, std::abs(along.z) < 0.9f ? glm::vec3(0, 0, 1) : up));
    const glm::vec3 v = glm::cross(u, along);
    glm::vec2 spread{0.0f};  // squaring as a complex number makes opposite directions add up
    for (glm::quat& turn : turns) {
        turn = glm::conjugate(segment.usual_turn) * turn;
        const glm::vec3 axis{turn.x, turn.y, turn.z};
        const glm::vec2 across{glm::dot(axis, u), glm::dot(axis, v)};
        spread += glm::vec2(square(across.x) - square(across.y), 2.0f * across.x * across.y);
    }
    const float angle = 0.5f * std::atan2(spread.y, spread.x);
    const glm::vec3 hinge = u * std::cos(angle) + v * std::sin(angle);
    segment.frame = glm::quat_cast(glm::mat3(hinge, along, glm::cross(hinge, along)));

    for (const glm::quat turn : turns) {
        const glm::vec3 angles = physics::link_angles(glm::conjugate(segment.frame) * turn * segment.frame);
        segment.least = glm::min(segment.least, angles);
        segment.most = glm::max(segment.most, angles);
    }
    segment.least = glm::max(segment.least - slack, -widest);
    segment.most = glm::min(segment.most + slack, widest);
}

Shares Anatomy::box_areas(const Flesh& flesh) const {
    std::array<Bounds, physics::Ragdoll::most_parts> boxes;
    for (std::size_t joint = 0; joint < bones_.size(); ++joint) {
        if (flesh.outlines[joint].empty()) continue;
        for (std::size_t i = 0; i < Outline::point_count; ++i)
            boxes[segment_of(joint)].add(flesh.outlines[joint].point(i));
    }
    Shares areas{};
    std::ranges::transform(boxes, areas.begin(), [](const Bounds& box) {
        const glm::vec3 size = glm::max(box.max, box.min) - box.min;
        return size.x * size.y + size.y * size.z + size.z * size.x;
    });
    return areas;
}

void Anatomy::measure(const slice::Body& body, Flesh& flesh) const {
    flesh.outlines.assign(bones_.size(), {});
    flesh.seen.assign(body.point_count, false);
    for (std::size_t i = 0; const mesh::Vertex& vertex : body.mesh.vertices) {
        const std::uint32_t point = body.points[i++];
        if (flesh.seen[point]) continue;
        flesh.seen[point] = true;
        flesh.outlines[vertex.joints[0]].add(bones_[vertex.joints[0]].into_segment * vertex.position);
    }
    flesh.shares = box_areas(flesh);
    for (std::size_t i = 0; i < segments_.size(); ++i) flesh.shares[i] /= std::max(whole_areas_[i], 1e-9f);
}

// The shader blends the positions that three frames give. No rigid transform does quite that, but one can
// blend their rotations and agree with it at the joint.
void Anatomy::pose_of(const game::Stance& stance, std::span<Transform> pose) const {
    const mesh::BakedPoses& poses = species_.poses;
    const float between = glm::fract(stance.frame);
    const std::array frames{poses.pose(std::floor(stance.frame)), poses.pose(std::ceil(stance.frame)),
                            poses.pose(std::floor(stance.left_frame))};
    const std::array weights{(1.0f - between) * (1.0f - stance.fade), between * (1.0f - stance.fade),
                             stance.fade};
    const glm::quat facing = look_rotation(yaw_of(-stance.heading));
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        glm::vec3 pivot{0.0f};
        glm::quat sum{0, 0, 0, 0};
        for (std::size_t i = 0; i < frames.size(); ++i) {
            pivot += frames[i][joint].apply(pivot_of(joint)) * weights[i];
            sum += on_the_side_of(frames[i][joint].rotation, sum) * weights[i];
        }
        const glm::quat rotation = facing * glm::normalize(sum);
        pose[joint] = {stance.place(pivot) - rotation * (pivot_of(joint) * stance.scale), rotation};
    }
}

}  // namespace swathe::debris
