#include "forge/enemy_checks.hpp"

namespace swathe::forge::enemy_tests {
namespace {

// For how many frames of a loop a joint is at its lowest. It must not move over the ground in any of them.
int planted_frames(const Character& body, Motion motion, float stride, std::string_view joint) {
    const std::vector<mesh::Pose>& frames = clip(body, motion).frames;
    const glm::vec3 step{0.0f, 0.0f, stride / static_cast<float>(frames.size() - 1)};
    const auto height_in = [&](const mesh::Pose& frame) { return position_of(body, joint, frame).y; };
    const float ground = height_in(std::ranges::min(frames, {}, height_in)) + 0.001f;
    int planted = 0;
    for (std::size_t frame = 1; frame < frames.size(); ++frame) {
        const glm::vec3 before = position_of(body, joint, frames[frame - 1]);
        const glm::vec3 after = position_of(body, joint, frames[frame]) + step;
        if (before.y > ground || after.y > ground) continue;
        ++planted;
        CHECK(glm::distance(before, after) < 0.001f);
    }
    return planted;
}

}  // namespace

TEST_CASE("an enemy's planted feet do not slide as it runs, nor its planted claws as it crawls") {
    for_each_kind([](const Character& body) {
        const auto frames = static_cast<int>(clip(body, Motion::run).frames.size() - 1);
        for (const char* foot : {"left_foot", "right_foot"})
            CHECK(planted_frames(body, Motion::run, body.stride, foot) >= frames / 6);
        for (const char* claws : {"left_claws", "right_claws"})
            CHECK(planted_frames(body, Motion::crawl, body.crawl_stride, claws) == 18);
    });
}

TEST_CASE("an enemy starts hidden under the floor, and stays above it once out") {
    for_each_kind([](const Character& body) {
        CHECK(bounds_in(body, clip(body, Motion::spawn).frames.front()).max.y < 0.0f);
        for (const mesh::Clip& moving : body.model.clips) {
            if (moving.name == "spawn" || moving.name == "climb") continue;
            float lowest = 0.0f;
            for (std::size_t frame = 0; frame < moving.frames.size(); frame += 3)
                lowest = std::min(lowest, bounds_in(body, moving.frames[frame]).min.y);
            CAPTURE(moving.name);
            CHECK(lowest > -0.03f * body.height);
        }
    });
}

TEST_CASE("an enemy climbs hand over hand, reaching above its head") {
    for_each_kind([](const Character& body) {
        const mesh::Clip& climb = clip(body, Motion::climb);
        CHECK(climb.loops);
        const auto check_reach = [&](const mesh::Pose& frame, const char* high, const char* low) {
            CHECK(position_of(body, high, frame).y > position_of(body, "head", frame).y);
            CHECK(position_of(body, high, frame).y > position_of(body, low, frame).y + 0.3f);
        };
        check_reach(climb.frames.front(), "left_hand", "right_hand");
        check_reach(climb.frames[climb.frames.size() / 2], "right_hand", "left_hand");
    });
}

TEST_CASE("a caster holds its orb above its head, and then throws it ahead") {
    const auto orb_in = [](const mesh::Pose& frame) {
        return mesh::skinning_pose(caster().model.skeleton, frame)[caster().ember_joint].apply(
            caster().ember);
    };
    CHECK(orb_in(clip(caster(), Motion::wind_up).frames.back()).y > caster().height);
    CHECK(orb_in(blow_of(caster())).z > 1.0f);
}

TEST_CASE("a brute raises both fists overhead, and they meet the floor as its blow lands") {
    for (const char* fist : {"left_claws", "right_claws"}) {
        CHECK(position_of(brute(), fist, clip(brute(), Motion::wind_up).frames.back()).y >
              brute().height + 0.5f);
        CHECK(position_of(brute(), fist, blow_of(brute())).y < 0.4f);
    }
}

TEST_CASE("a leaper coils, flies with its feet up, and has them down again as its blow lands") {
    const mesh::Pose& standing = clip(leaper(), Motion::idle).frames.front();
    const std::vector<mesh::Pose>& leap = clip(leaper(), Motion::strike).frames;
    CHECK(position_of(leaper(), "chest", leap.front()).y < 0.6f * position_of(leaper(), "chest", standing).y);
    CHECK(position_of(leaper(), "left_foot", leap[16]).y > 0.3f);
    CHECK(glm::distance(position_of(leaper(), "left_foot", blow_of(leaper())),
                        position_of(leaper(), "left_foot", standing)) < 0.001f);
}

TEST_CASE("a bomber's cage opens as it winds up") {
    const auto depth_in = [](const mesh::Pose& frame) {
        const Bounds bounds = bounds_in(bomber(), frame);
        return bounds.max.z - bounds.min.z;
    };
    const std::vector<mesh::Pose>& frames = clip(bomber(), Motion::wind_up).frames;
    CHECK(depth_in(frames.back()) > 1.4f * depth_in(frames.front()));
}

TEST_CASE("each of an enemy's clips starts where the one before it ends") {
    for_each_kind([](const Character& body) {
        const auto follows = [&body](Motion first, Motion second) {
            return test::same_pose(clip(body, first).frames.back(), clip(body, second).frames.front());
        };
        CHECK(follows(Motion::spawn, Motion::idle));
        CHECK(follows(Motion::idle, Motion::wind_up));
        CHECK(follows(Motion::wind_up, Motion::strike));
        CHECK(follows(Motion::strike, Motion::idle));
        CHECK(follows(Motion::idle, Motion::stagger));
        CHECK(follows(Motion::stagger, Motion::idle));
        CHECK(follows(Motion::idle, Motion::die));
        CHECK(follows(Motion::idle, Motion::idle));
        CHECK(follows(Motion::run, Motion::run));
        CHECK(follows(Motion::crawl, Motion::crawl_wind_up));
        CHECK(follows(Motion::crawl_wind_up, Motion::crawl_strike));
        CHECK(follows(Motion::crawl_strike, Motion::crawl));
    });
}

TEST_CASE("no joint of an enemy flips from one frame to the next") {
    for_each_kind([](const Character& body) {
        for (const mesh::Clip& moving : body.model.clips) {
            for (std::size_t frame = 1; frame < moving.frames.size(); ++frame) {
                CAPTURE(moving.name);
                CAPTURE(frame);
                const float limit = moving.name == "idle" ? 3.0f : 60.0f;
                CHECK(test::largest_turn(moving.frames[frame - 1], moving.frames[frame]) < limit);
            }
        }
    });
}

TEST_CASE("neighbouring baked rotations can be blended without a check of their signs") {
    for_each_kind([](const Character& body) {
        const mesh::Model& model = body.model;
        for (const mesh::Clip& moving : model.clips) {
            for (std::size_t frame = 1; frame < moving.frames.size(); ++frame) {
                CHECK(std::ranges::equal(mesh::skinning_pose(model.skeleton, moving.frames[frame - 1]),
                                         mesh::skinning_pose(model.skeleton, moving.frames[frame]),
                                         [](const Transform& a, const Transform& b) {
                                             return glm::dot(a.rotation, b.rotation) > 0.0f;
                                         }));
            }
        }
    });
}

TEST_CASE("an enemy on the spot keeps both feet still") {
    for_each_kind([](const Character& body) {
        for (const Motion motion :
             {Motion::idle, Motion::wind_up, Motion::strike, Motion::stagger, Motion::die}) {
            if (&body == &leaper() && motion == Motion::strike) continue;
            const std::vector<mesh::Pose>& frames = clip(body, motion).frames;
            for (const char* foot : {"left_foot", "right_foot"}) {
                for (const mesh::Pose& frame : frames) {
                    CHECK(glm::distance(position_of(body, foot, frame),
                                        position_of(body, foot, frames.front())) < 0.001f);
                }
            }
        }
    });
}

}  // namespace swathe::forge::enemy_tests
