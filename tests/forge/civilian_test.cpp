#include "forge/civilian.hpp"

#include <set>

#include "forge/enemy_checks.hpp"

namespace swathe::forge::folk {
namespace {

using test::Near;

constexpr std::uint32_t many = 2000;
constexpr std::array outfits{Piece::overcoat, Piece::jacket, Piece::skirt};

mesh::Mesh person_in(Piece outfit, std::size_t lod = 0) {
    Looks looks;
    for (const Piece piece : {outfit, Piece::head, Piece::crop}) looks.put_on(piece);
    return townsfolk().mesh_of(looks, lod);
}

mesh::Mesh caught(const mesh::Mesh& mesh, const mesh::Pose& frame) {
    return mesh::skinned(mesh, mesh::skinning_pose(townsfolk().model.skeleton, frame));
}

// Of the points of a shoe that lie on the ground in one frame and the next.
struct Footing {
    int frames_down = 0;
    float worst_slide = 0.0f, lowest = 0.0f;
};

Footing footing_in(const mesh::Clip& clip, float stride) {
    mesh::Mesh shoe = person_in(Piece::jacket);
    std::erase_if(shoe.vertices,
                  [](const mesh::Vertex& at) { return at.position.y > 0.0f || at.position.x < 0.0f; });
    const float step = stride / static_cast<float>(clip.frames.size() - 1);
    Footing footing;
    mesh::Mesh last = caught(shoe, clip.frames.front());
    for (const mesh::Pose& frame : std::span(clip.frames).subspan(1)) {
        const mesh::Mesh now = caught(shoe, frame);
        // The foot rolls, so it is the stillest of those points that bears the weight.
        float slide = 1.0f;
        for (std::size_t i = 0; i < now.vertices.size(); ++i) {
            const glm::vec3 from = last.vertices[i].position;
            const glm::vec3 to = now.vertices[i].position;
            footing.lowest = std::min(footing.lowest, to.y);
            if (std::max(from.y, to.y) < 0.002f)
                slide = std::min(slide, glm::length(horizontal(to - from) + glm::vec3(0.0f, 0.0f, step)));
        }
        if (slide < 1.0f) {
            ++footing.frames_down;
            footing.worst_slide = std::max(footing.worst_slide, slide);
        }
        last = now;
    }
    return footing;
}

}  // namespace

TEST_CASE("every piece of a civilian can be drawn, and each LOD is far cheaper than the last") {
    const Townsfolk& folk = townsfolk();
    for (const auto& pieces : folk.pieces) {
        for (const mesh::Mesh& piece : pieces) test::check_drawable(piece, folk.model);
    }
    for (const mesh::Mesh& piece : folk.pieces.front()) CHECK(piece.triangle_count() > 0);
    test::check_drawable(civilian().mesh, civilian());
    for (std::uint32_t bits = 0; bits < 100; ++bits) {
        const Looks looks = looks_from(bits);
        CHECK(folk.triangles_of(looks, 0) < 5500);
        for (std::size_t lod = 1; lod < Townsfolk::lod_count; ++lod)
            CHECK(2 * folk.triangles_of(looks, lod) < folk.triangles_of(looks, lod - 1));
    }
}

TEST_CASE("a civilian stands on the ground at full height in every outfit and LOD, far slimmer than a husk") {
    const Bounds husk_bounds = enemy_tests::bounds_in(husk(), husk().model.clips.front().frames.front());
    for (const Piece outfit : outfits) {
        for (std::size_t lod = 0; lod < Townsfolk::lod_count; ++lod) {
            CAPTURE(lod);
            const Bounds bounds =
                bounds_of(caught(person_in(outfit, lod), townsfolk().model.clips.front().frames.front()));
            CHECK(bounds.min.y == Near{0.0f, 0.02f});
            CHECK(bounds.max.y == Near{Townsfolk::height, 0.03f});
            CHECK(bounds.max.x - bounds.min.x < 0.66f * (husk_bounds.max.x - husk_bounds.min.x));
        }
    }
}

TEST_CASE("a civilian's planted foot neither slides nor sinks, in any clip") {
    for (std::size_t act = 0; act < act_count; ++act) {
        const mesh::Clip& clip = townsfolk().model.clips[act];
        INFO(clip.name);
        const Footing footing = footing_in(clip, townsfolk().strides[act]);
        const bool runs = static_cast<Act>(act) >= Act::flee;
        CHECK(footing.frames_down > std::ssize(clip.frames) / (runs ? 6 : 2));
        CHECK(footing.worst_slide < 0.002f);
        CHECK(footing.lowest > -0.01f);
    }
}

TEST_CASE("a civilian's clips all loop with no jerk") {
    for (const mesh::Clip& clip : townsfolk().model.clips) {
        INFO(clip.name);
        CHECK(clip.loops);
        float largest = 0.0f;
        for (std::size_t frame = 1; frame < clip.frames.size(); ++frame)
            largest = std::max(largest, test::largest_turn(clip.frames[frame - 1], clip.frames[frame]));
        CHECK(largest > 0.2f);
        CHECK(largest * clip.seconds < 20.0f);
    }
}

TEST_CASE("civilians vary in dress, colour, height and gait, and all are dressed once") {
    std::set<std::pair<std::uint32_t, std::array<Dye, 5>>> distinct;
    std::set<Act> acts;
    std::set<float> scales;
    std::uint32_t worn = 0;
    for (std::uint32_t bits = 0; bits < many; ++bits) {
        const Looks looks = looks_from(bits);
        distinct.emplace(looks.pieces, looks.dyes);
        acts.insert({looks.idle, looks.walk, looks.run});
        scales.insert(looks.scale);
        worn |= looks.pieces;
        const auto count = [&](std::initializer_list<Piece> pieces) {
            return std::ranges::count_if(pieces, [&](Piece piece) { return looks.wears(piece); });
        };
        using enum Piece;
        REQUIRE(count({overcoat, jacket, skirt}) == 1);
        REQUIRE(count({crop, quiff, bob, ponytail, bun, curls}) == 1);
        REQUIRE(looks.wears(phone) == (looks.idle == Act::check_phone));
    }
    CHECK(distinct.size() > many * 98 / 100);
    CHECK(acts.size() == act_count);
    CHECK(worn == (1U << piece_count) - 1);
    CHECK(*scales.rbegin() / *scales.begin() == Near{1.12f, 0.03f});
}

TEST_CASE("no civilian wears bone-white or the orange of danger") {
    std::set<Dye> cloths;
    for (std::uint32_t bits = 0; bits < many; ++bits) {
        const Looks looks = looks_from(bits);
        cloths.insert(looks.dyes.begin() + 2, looks.dyes.end());
    }
    for (const Dye dye : cloths) {
        CAPTURE(dye);
        const glm::vec3 colour = linear(dye);
        CHECK(std::min({colour.r, colour.g, colour.b}) < 0.3f);
        CHECK_FALSE((colour.r > 0.25f && colour.g < 0.6f * colour.r && colour.b < 0.6f * colour.g));
    }
}

}  // namespace swathe::forge::folk
