#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "game/command.hpp"

namespace swathe::game {

// Commands from text: each line is a time in seconds and the controls held for that time.
class Script {
public:
    static constexpr double longest = 24.0 * 3600.0;  // s

    // `file` is for messages. With `vr`, it has poses even if it names none. Throws InputError.
    Script(std::string_view file, std::string_view text, bool vr = false);

    // Whether its commands have poses.
    [[nodiscard]] bool is_for_vr() const { return vr_; }
    [[nodiscard]] std::int64_t ticks() const { return steps_.empty() ? 0 : steps_.back().end; }
    // Counting from 0. After the end, the player stands still and keeps the last view and poses.
    [[nodiscard]] Command at(std::int64_t tick) const;

private:
    // Angles glide as numbers, so that a swing of any size goes the way that they say.
    struct Pose {
        glm::vec3 position{0.0f};
        glm::vec3 angles{0.0f};  // degrees of yaw, pitch and roll
        bool given = false;      // by this line or an earlier one
    };
    using Poses = std::array<Pose, 3>;  // of the head, the blade and the gun

    struct Step {
        std::int64_t begin = 0, end = 0;  // its first tick, and the one after its last
        Command command;
        Tracking tracking;  // of which the poses are those last seen, for a hand that is lost
        Poses from, to;

        // What stays once it is over.
        [[nodiscard]] Step released() const;
        [[nodiscard]] Tracking tracking_at(float share) const;
    };
    class Line;

    std::vector<Step> steps_;
    bool vr_;
};

[[nodiscard]] std::string_view name_of(Control control);

}  // namespace swathe::game
