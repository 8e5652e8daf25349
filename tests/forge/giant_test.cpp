#include "forge/giant.hpp"

#include "forge/giant/acts.hpp"
#include "forge/giant/frame.hpp"
#include "forge/model_checks.hpp"
#include "mesh/topology.hpp"

namespace swathe::test {
namespace {

namespace colossus = forge::kin::giant_parts;

const mesh::Clip& clip_of_the_giant(colossus::Posture posture, colossus::Act act, bool winding_up = false) {
    return forge::giant().model.clips[colossus::clip_for(posture, act, winding_up)];
}

TEST_CASE("the giant is a colossus within its budgets, that can be drawn and cut") {
    const mesh::Character& giant = forge::giant();
    CHECK(giant.height > 12.0f);
    CHECK(giant.height < 14.5f);
    CHECK(giant.model.skeleton.size() <= 32);
    CHECK(giant.model.mesh.triangle_count() <= 16'000);
    CHECK(mesh::is_closed_manifold(giant.model.mesh));
    for (const mesh::Mesh& lod : giant.lods) check_drawable(lod, giant.model);
}

TEST_CASE("the giant's hulls are convex, and yellow plates lie just where they can be climbed") {
    const mesh::Mesh& drawn = forge::giant().model.mesh;
    for (const colossus::Hull& hull : colossus::hulls()) {
        CAPTURE(hull.joint);
        for (const forge::Solid::Face& face : hull.solid.faces) {
            glm::vec3 middle{0.0f};
            for (const std::uint32_t corner : face.corners)
                middle += hull.solid.points[corner].position / static_cast<float>(face.corners.size());
            const Plane plane{middle, glm::normalize(hull.solid.area_normal(face))};
            CHECK(std::ranges::all_of(hull.solid.points, [&](const forge::Solid::Point& point) {
                return plane.height_of(point.position) < 1e-3f;
            }));
            if (face.material != colossus::grip) continue;
            CHECK(plane.normal.y > -0.7f);
            CHECK(std::ranges::any_of(drawn.vertices, [&](const mesh::Vertex& vertex) {
                return vertex.material == colossus::grip && vertex.joints.x == hull.joint &&
                       std::abs(plane.height_of(vertex.position)) < 0.01f &&
                       glm::distance(vertex.position, middle) < 1.0f;
            }));
        }
    }
}

TEST_CASE("the giant's planted foot does not slide as it walks") {
    const mesh::Character& giant = forge::giant();
    const mesh::Clip& walk = clip_of_the_giant(colossus::Posture::standing, colossus::Act::walk);
    const glm::vec3 planted = placement(giant.model, walk.frames.front(), forge::kin::hock).position;
    const std::size_t steps = walk.frames.size() - 1;
    for (std::size_t frame = 0; frame <= steps / 2; ++frame) {
        const glm::vec3 travelled{0.0f, 0.0f,
                                  giant.stride * static_cast<float>(frame) / static_cast<float>(steps)};
        CHECK(glm::distance(placement(giant.model, walk.frames[frame], forge::kin::hock).position + travelled,
                            planted) < 0.01f);
    }
}

TEST_CASE("no joint of the giant jumps between frames, and each blow starts where its wind-up ends") {
    const std::vector<mesh::Clip>& clips = forge::giant().model.clips;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        const mesh::Clip& clip = clips[index];
        CAPTURE(clip.name);
        float largest = 0.0f;
        for (std::size_t frame = 1; frame < clip.frames.size(); ++frame)
            largest = std::max(largest, largest_turn(clip.frames[frame - 1], clip.frames[frame]));
        CHECK(largest < 30.0f);
        if (clip.name.ends_with("wind_up"))
            CHECK(same_pose(clip.frames.back(), clips[index + 1].frames.front()));
    }
}

}  // namespace
}  // namespace swathe::test
