#pragma once

#include <filesystem>

#include "core/random.hpp"
#include "forge/husk.hpp"
#include "formats/rig_reader.hpp"
#include "mesh/baked_poses.hpp"
#include "slice/measure.hpp"

namespace swathe::test {

// A character, and poses to cut it in.
struct Subject {
    std::string name;
    slice::Body body;
    std::vector<Matrices> poses;
};

inline Subject subject_of(const mesh::Model& model) {
    std::vector<int> parents(model.skeleton.size());
    std::ranges::transform(model.skeleton, parents.begin(), &mesh::Joint::parent);
    Subject subject{model.name, slice::prepare(model.mesh, parents), {}};
    const mesh::BakedPoses baked(model);
    for (std::size_t i = 0; i < baked.table().size(); ++i) {
        if (i % baked.joint_count() == 0) subject.poses.emplace_back();
        subject.poses.back().push_back(matrix_of(baked.table()[i]));
    }
    return subject;
}

inline Subject husk_subject() {
    return subject_of(forge::husk().model);
}

// One with no clips has its joints bent at random instead.
inline Subject read_subject(const std::filesystem::path& path) {
    constexpr int count = 48;
    mesh::Rig rig = formats::read_rig(path.string());
    Subject subject{path.stem().string(),
                    slice::prepare(rig.mesh, mesh::bone_parents(rig)),
                    {mesh::skinning_matrices(rig)}};
    Random random(1, "poses");
    const std::vector<mesh::Rig::Node> rest = rig.nodes;
    for (std::size_t i = 0; i < count; ++i) {
        if (rig.animations.empty()) {
            for (std::size_t node = 0; node < rest.size(); ++node)
                rig.nodes[node].rest.rotation = rest[node].rest.rotation * glm::quat(random.in_ball() * 0.7f);
            subject.poses.push_back(mesh::skinning_matrices(rig));
        } else {
            const std::size_t clip = i % rig.animations.size();
            subject.poses.push_back(
                mesh::skinning_matrices(rig, clip, random.unit() * rig.animations[clip].seconds));
        }
    }
    return subject;
}

// The worst that was seen. Errors are shares of the body that was cut.
struct Verdict {
    int cuts = 0, pieces = 0, open_pieces = 0;
    double area_error = 0.0, volume_error = 0.0;
    double off_plane =
        0.0;  // of a cap's vertex, or of any on the wrong side; as a share of the character's size
};

// A quarter go exactly through a vertex along an axis, where the special cases are. A quarter are local.
inline slice::Cut random_cut(Random& random, const mesh::Mesh& mesh, slice::Pose pose, float size) {
    const auto somewhere = [&] { return place(mesh.vertices[random.below(mesh.vertices.size())], pose); };
    slice::Cut cut{.plane = {somewhere(), glm::mat3(1.0f)[static_cast<int>(random.below(3))]}};
    if (random.chance(0.75f))
        cut.plane = {glm::mix(cut.plane.point, somewhere(), random.unit()),
                     normalize_or(random.in_ball(), up)};
    if (random.chance(0.25f)) cut.radius = size * random.between(0.02f, 0.2f);
    return cut;
}

inline double off_plane(const mesh::Mesh& mesh, slice::Pose pose, const slice::Cut& cut, bool above) {
    float worst = 0.0f;
    for (const mesh::Vertex& vertex : mesh.vertices) {
        const float height = cut.plane.height_of(place(vertex, pose));
        if (vertex.material == cut.cap_material) worst = std::max(worst, std::abs(height));
        if (std::isinf(cut.radius)) worst = std::max(worst, above ? -height : height);
    }
    return worst;
}

// Cuts the character, then one of the pieces, and so on to four deep, each time in another pose.
// A plane that leaves one piece is checked too, but not counted.
inline Verdict cut_many_times(const Subject& subject, int cuts, std::uint64_t seed) {
    constexpr int deepest = 4;
    Random random(seed, subject.name);
    const Extent whole = measure(subject.body.mesh, subject.poses.front());
    const float size = glm::distance(whole.bounds.min, whole.bounds.max);
    Verdict verdict;
    slice::Slicer slicer;
    slice::Body body;
    slice::Body piece;
    slice::Body next;
    for (int depth = 0; verdict.cuts < cuts; depth = (depth + 1) % deepest) {
        if (depth == 0) body = subject.body;
        const Matrices& pose = subject.poses[random.below(subject.poses.size())];
        slice::Cut cut = random_cut(random, body.mesh, pose, size);
        cut.cap_material = static_cast<std::uint16_t>(cap + depth);
        const Extent before = measure(body.mesh, pose, cut.cap_material, cut.plane.point);
        const std::span<const slice::PieceFacts> facts = slicer.cut(body, pose, cut);
        const std::size_t chosen =
            facts.size() > 1 && facts[1].area > 0.1f * facts[0].area ? random.below(2) : 0;
        Extent after;
        for (std::size_t index = 0; index < facts.size(); ++index) {
            slicer.build(index, piece);
            const Extent extent =
                measure(piece.mesh, pose, cut.cap_material, place(piece.mesh.vertices.front(), pose));
            after.volume += extent.volume;
            after.skin_area += extent.skin_area;
            // Another pose shows whether cap and skin are truly joined.
            verdict.open_pieces +=
                is_closed(piece.mesh, subject.poses[random.below(subject.poses.size())]) ? 0 : 1;
            verdict.off_plane = std::max(verdict.off_plane,
                                         off_plane(piece.mesh, pose, cut, facts[index].above) / double{size});
            if (index == chosen) next = piece;
        }
        verdict.cuts += facts.size() > 1 ? 1 : 0;
        verdict.pieces += static_cast<int>(facts.size());
        verdict.area_error = std::max(verdict.area_error, std::abs(after.skin_area / before.skin_area - 1.0));
        verdict.volume_error = std::max(verdict.volume_error, std::abs(after.volume / before.volume - 1.0));
        std::swap(body, next);
    }
    return verdict;
}

}  // namespace swathe::test
