#include <bitset>
#include <set>

#include "forge/enemy_checks.hpp"
#include "mesh/topology.hpp"

namespace swathe::forge::enemy_tests {
namespace {

constexpr int outline_rows = 32;
constexpr int outline_columns = 80;

// The pixels that a standing figure covers when it is 32 tall, and those of them that glow.
struct Outline {
    std::bitset<std::size_t{outline_rows} * outline_columns> covered, glowing;

    [[nodiscard]] float glow() const {
        return static_cast<float>(glowing.count()) / static_cast<float>(covered.count());
    }
};

Outline outline_of(const Character& body, float yaw, std::size_t lod = 0) {
    const mesh::Mesh mesh = posed(body, clip(body, Motion::idle).frames.front(), lod);
    const glm::quat turn = look_rotation(yaw);
    Outline outline;
    std::vector<float> depths(outline.covered.size(), 1e3f);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) {
            return turn * mesh.vertices[mesh.indices[first + i]].position * (outline_rows / body.height) +
                   glm::vec3(0.5f * outline_columns, 0.0f, 0.0f);
        };
        const Triangle triangle{corner(0), corner(1), corner(2)};
        const glm::ivec2 low = glm::max(glm::ivec2(triangle.bounds().min), 0);
        const glm::ivec2 high =
            glm::min(glm::ivec2(triangle.bounds().max), glm::ivec2(outline_columns, outline_rows) - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const auto depth =
                    intersect(Ray{{glm::vec2(x, y) + 0.5f, 100.0f}, {0.0f, 0.0f, -1.0f}, 200.0f}, triangle);
                const std::size_t pixel = y * outline_columns + x;
                if (!depth || *depth >= depths[pixel]) continue;
                depths[pixel] = *depth;
                outline.covered[pixel] = true;
                outline.glowing[pixel] =
                    body.model.materials[mesh.vertices[mesh.indices[first]].material].emissive.r > 1.0f;
            }
        }
    }
    return outline;
}

// The pixels that both cover, as a share of those that either does.
float overlap(const Outline& a, const Outline& b) {
    return static_cast<float>((a.covered & b.covered).count()) /
           static_cast<float>((a.covered | b.covered).count());
}

}  // namespace

TEST_CASE("every enemy fits the renderer's budgets at every level of detail, with the husk's materials") {
    for_each_kind([](const Character& body) {
        CHECK(body.model.skeleton.size() <= 32);
        CHECK(std::ranges::equal(body.model.materials, husk().model.materials, {}, &mesh::Material::name,
                                 &mesh::Material::name));
        using Budgets = std::array<std::size_t, 4>;
        const Budgets budgets =
            &body == &brute() ? Budgets{6000, 2100, 600, 135} : Budgets{5200, 1400, 400, 135};
        for (std::size_t lod = 0; lod < budgets.size(); ++lod) {
            CAPTURE(lod);
            CHECK(body.lods[lod].triangle_count() <= budgets[lod]);
            CHECK(body.lods[lod].triangle_count() >= budgets[lod] * 3 / 4);
            test::check_drawable(body.lods[lod], body.model);
        }
    });
}

TEST_CASE("no two kinds have the same silhouette at 32 pixels, from the front or the side") {
    for (const float yaw : {0.0f, 45.0f, 90.0f}) {
        std::vector<Outline> earlier;
        for_each_kind([&](const Character& body) {
            CAPTURE(yaw);
            const Outline outline = outline_of(body, yaw);
            for (const Outline& other : earlier) CHECK(overlap(outline, other) < 0.66f);
            earlier.push_back(outline);
        });
    }
}

TEST_CASE("every level of detail keeps an enemy's silhouette, and some of its glow") {
    for_each_kind([](const Character& body) {
        const Outline full = outline_of(body, 20.0f);
        for (std::size_t lod = 1; lod < body.lods.size(); ++lod) {
            CAPTURE(lod);
            const Outline coarse = outline_of(body, 20.0f, lod);
            CHECK(overlap(full, coarse) > (lod == 1 ? 0.8f : 0.55f));
            CHECK(coarse.glowing.any());
        }
    });
}

TEST_CASE("the bomber glows far more than any other kind, from every side and at every distance") {
    for (const float yaw : {0.0f, 90.0f, 180.0f}) {
        for (const std::size_t lod : {0, 3}) {
            const float glow = outline_of(bomber(), yaw, lod).glow();
            CHECK(glow > 0.25f);
            for_each_kind([&](const Character& body) {
                if (&body != &bomber()) CHECK(glow > 1.3f * outline_of(body, yaw, lod).glow());
            });
        }
    }
}

TEST_CASE("every enemy stands on the floor, and has two arms and two legs to lose") {
    for_each_kind([](const Character& body) {
        CHECK(bounds_in(body, clip(body, Motion::idle).frames.front()).min.y == Near{0.0f, 0.01f});
        using enum mesh::Limb;
        for (const mesh::Limb limb : {left_arm, right_arm, left_leg, right_leg})
            CHECK(std::ranges::count(body.capsules, limb, &mesh::BoneCapsule::limb) == 2);
    });
}

TEST_CASE("a level swing meets the trunk of any enemy that stands or runs") {
    static constexpr float swing_height = 1.22f;
    for_each_kind([](const Character& body) {
        for (const Motion motion : {Motion::idle, Motion::run}) {
            CHECK(std::ranges::all_of(clip(body, motion).frames, [&](const mesh::Pose& frame) {
                const mesh::Pose pose = mesh::skinning_pose(body.model.skeleton, frame);
                return std::ranges::any_of(body.capsules, [&](const mesh::BoneCapsule& bone) {
                    const float a = pose[bone.joint].apply(bone.shape.a).y;
                    const float b = pose[bone.joint].apply(bone.shape.b).y;
                    const float gap = swing_height - std::clamp(swing_height, std::min(a, b), std::max(a, b));
                    return bone.limb == mesh::Limb::trunk && std::abs(gap) < bone.shape.radius - 0.05f;
                });
            }));
        }
    });
}

TEST_CASE("every enemy is closed shells only, so that it can be sliced anywhere") {
    for_each_kind([](const Character& body) { CHECK(mesh::is_closed_manifold(body.model.mesh)); });
}

TEST_CASE("an enemy's capsules cover most of it, and one is the head") {
    for_each_kind([](const Character& body) {
        const std::vector<mesh::BoneCapsule>& capsules = body.capsules;
        CHECK(capsules.size() <= 12);
        CHECK(std::ranges::count_if(capsules, &mesh::BoneCapsule::head) == 1);
        const auto covered = [&](const mesh::Vertex& vertex) {
            return std::ranges::any_of(capsules, [&](const mesh::BoneCapsule& bone) {
                const glm::vec3 nearest = closest_on_segment(vertex.position, bone.shape.a, bone.shape.b);
                return glm::distance(vertex.position, nearest) < bone.shape.radius + 0.06f;
            });
        };
        const std::vector<mesh::Vertex>& vertices = body.model.mesh.vertices;
        CHECK(std::ranges::count_if(vertices, covered) >
              std::ssize(vertices) * (&body == &husk() ? 85 : 65) / 100);
    });
}

TEST_CASE("an enemy's fragments fit their budgets and go back together") {
    for_each_kind([](const Character& body) {
        CHECK(body.fragments.size() == 11);
        std::array<std::size_t, 2> triangles{};
        std::set<int> joints;
        Bounds together;
        for (const mesh::Fragment& fragment : body.fragments) {
            CHECK(joints.insert(fragment.joint).second);
            CHECK(fragment.radius > 0.03f);
            for (std::size_t lod = 0; lod < triangles.size(); ++lod) {
                CHECK(fragment.lods[lod].triangle_count() >= 6);
                triangles[lod] += fragment.lods[lod].triangle_count();
                test::check_drawable(fragment.lods[lod], body.model);
            }
            for (const mesh::Vertex& vertex : fragment.lods[0].vertices) {
                together.add(vertex.position + fragment.centre);
            }
        }
        CHECK(triangles[0] <= 1500);
        CHECK(triangles[1] <= 250);
        CHECK(glm::distance(together.min, bounds_of(body.model.mesh).min) < 0.04f * body.height);
        CHECK(glm::distance(together.max, bounds_of(body.model.mesh).max) < 0.04f * body.height);
    });
}

}  // namespace swathe::forge::enemy_tests
