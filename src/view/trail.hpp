#pragma once

#include <span>
#include <vector>

#include "game/weapons/blade.hpp"
#include "view/camera.hpp"

namespace swathe::view {

// A line across a ribbon of light.
struct Rung {
    glm::vec3 rim{0.0f};  // the bright side, at the end of the blade's reach
    float age = 0.0f;     // from 0 as the blade passes to 1 when it has gone
    glm::vec3 inner{0.0f};
    float strength = 1.0f;
};

struct RibbonPiece {
    Rung from, to;
};

// The light that the blade leaves behind it: a crescent for each swing, and the outline of a dash-slash's
// lane. A tracked blade leaves its own path in place of the crescent. Like the hands, it keeps the player's
// time.
class Trail {
public:
    Trail();

    // Call after every tick.
    void follow(const game::Game& game);
    // In the world's space, and good until the next call. `lag` is the share of the last tick to look back
    // by.
    [[nodiscard]] std::span<const RibbonPiece> ribbons(const Lens& lens, float lag);

private:
    struct Stroke {
        game::Swing swing;
        float seconds = 1.0f;  // that it takes
        float age = 1e3f;      // s since it began
        float end = 0.0f;      // the progress that it has made
    };
    struct Lane {
        glm::vec3 start{0.0f}, end{0.0f}, last_end{0.0f}, normal = up;
        float age = 1e3f;  // s since it was last swept
        glm::vec3 pointing{0.0f};
    };

    // Where a tracked blade was. It is in the room, so that walking and turning leave no trail.
    struct Pass {
        glm::vec3 fist{0.0f}, way{0.0f};
        float strength = 0.0f;
        float tick = 0.0f;  // counted from the last
    };
    static constexpr std::size_t remembered_ticks = 12;

    void follow_hand(const game::Game& game);
    void add_path(const Lens& lens);
    void add_crescent(const Stroke& stroke, const Lens& lens, float lag);
    void add_lane(float lag);

    std::array<Stroke, 2> strokes_;            // the latest first
    std::array<Pass, remembered_ticks> path_;  // likewise
    float blade_length_ = 0.0f;
    int frames_since_tick_ = 0;
    Lane lane_;
    float reach_ = 0.0f;
    std::vector<RibbonPiece> pieces_;
};

}  // namespace swathe::view
