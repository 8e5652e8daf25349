#pragma once

#include <string>

#include "core/random.hpp"
#include "movement/playground.hpp"

namespace swathe::movement {

// Holds each control for a random while, as a button masher would.
class Masher {
public:
    explicit Masher(std::uint64_t seed) : random_(seed, "masher") {}

    MoveCommand next() {
        if (random_.chance(0.03f)) turn_ = random_.chance(0.5f) ? 0.0f : random_.between(-5.0f, 5.0f);
        if (random_.chance(0.01f)) yaw_ = random_.between(0.0f, 360.0f);
        if (random_.chance(0.05f))
            bearing_ = random_.chance(0.6f) ? 0.0f : 45.0f * static_cast<float>(random_.below(9));
        if (random_.chance(command_.crouch ? 0.05f : 0.012f)) command_.crouch = !command_.crouch;
        if (random_.chance(0.02f)) command_.sprint = !command_.sprint;
        yaw_ += turn_;
        command_.facing = look_direction(yaw_);
        command_.wish = bearing_ < 360.0f ? look_direction(yaw_ + bearing_) : glm::vec3(0.0f);
        command_.jump = random_.chance(0.035f);
        command_.dash = random_.chance(0.02f);
        return command_;
    }

private:
    Random random_;
    MoveCommand command_;
    float yaw_ = 0.0f, turn_ = 0.0f, bearing_ = 0.0f;
};

struct Rampage {
    std::string fault;  // empty if there was none
    std::map<Mode, int> ticks_by_mode;
    float fastest = 0.0f, deepest = 0.0f;
};

// A masher in a closed room of random boxes, slabs, slopes, shards, climbable faces and pads.
inline Rampage rampage(std::uint64_t seed, int ticks) {
    Random random(seed, "rampage");
    const Bounds room{{-20.0f, 0.0f, -20.0f}, {20.0f, 22.0f, 20.0f}};
    Playground player(test::Shapes().box(room.min, room.max));
    std::vector<Bounds> boxes;
    for (int i = 0; i < 16; ++i) {
        const glm::vec3 corner = look_direction(random.between(0.0f, 360.0f)) * random.between(9.0f, 17.0f) +
                                 up * (i % 3 == 0 ? random.between(0.5f, 5.0f) : 0.0f);
        const glm::vec3 size =
            glm::abs(random.in_ball()) * glm::vec3(5.0f, i % 4 == 0 ? 0.4f : 9.0f, 5.0f) + 0.05f;
        boxes.push_back({corner, corner + size});
        player.add(test::Shapes().box(corner, corner + size), i % 8 == 4   ? SurfaceKind::pad
                                                              : i % 4 == 1 ? SurfaceKind::climbable
                                                                           : SurfaceKind::plain);
        player.surfaces.push_back(
            {{corner, corner + random.in_ball() * 6.0f, corner + random.in_ball() * 6.0f}});
    }
    player.add(test::Shapes().slope({3.0f, 0.0f}, {20.0f, random.between(2.0f, 21.0f)}, 3.0f),
               SurfaceKind::plain);

    Masher masher(seed);
    Rampage outcome;
    for (int tick = 0; tick < ticks && outcome.fault.empty(); ++tick) {
        player.tick(masher.next());
        const glm::vec3 waist = player.state.position + up * 0.5f;
        outcome.fastest = std::max(outcome.fastest, player.speed());
        outcome.deepest = std::max(outcome.deepest, -player.least_gap());
        const bool inside = !room.contains(waist) || std::ranges::any_of(boxes, [waist](const Bounds& box) {
            return box.contains(waist);
        });
        if (inside || outcome.deepest > 0.01f) outcome.fault = "inside geometry";
        if (outcome.fastest > 50.001f) outcome.fault = "too fast";
        if (!std::isfinite(glm::length(player.state.position + player.state.velocity)))
            outcome.fault = "not a number";
        if (!outcome.fault.empty())
            outcome.fault += " in " + std::string(name_of(player.state.mode)) + " at tick " +
                             std::to_string(tick) + " of seed " + std::to_string(seed);
    }
    outcome.ticks_by_mode = player.ticks_by_mode;
    return outcome;
}

}  // namespace swathe::movement
