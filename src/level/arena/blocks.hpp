#pragma once

#include <future>

#include "level/arena/block_tuning.hpp"
#include "level/arena/layout.hpp"
#include "physics/world.hpp"

namespace swathe::level {

// One block at one moment.
struct BlockPose {
    float height = 0.0f;     // m, of its top
    float ramp_rise = 0.0f;  // m by which its ramp stands out of it
    float extension = 0.0f;  // the share by which its fixture does
};

// The arena's state machine: still, sinking, generating, rising, and still again.
class Blocks {
public:
    enum class Phase : std::uint8_t { still, sinking, generating, rising };
    // What reshape() was last asked for, and which time that was.
    struct Order {
        int number = 0, size = 0;
        Lie lie = Lie::terraces;
    };

    // The first layout is that of `seed` itself.
    Blocks(std::uint64_t seed, int size, BlockTuning tuning = {});

    // Does nothing while the blocks move. The arena can widen, but never shrinks under anyone's feet.
    void reshape(int size, Lie lie = Lie::terraces);
    void step(float seconds);

    [[nodiscard]] Phase phase() const { return phase_; }
    // Of sinking or rising.
    [[nodiscard]] float seconds_left() const;
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] int layouts() const { return layouts_; }
    [[nodiscard]] Order last_order() const { return order_; }
    // `earlier` looks that many seconds back within the phase, for a frame between two ticks.
    [[nodiscard]] BlockPose pose(Place at, float earlier = 0.0f) const;
    [[nodiscard]] float floor_under(glm::vec3 point) const;
    // Where feet end up that stand still: on the floor, and edging away from any wall that rises beside them.
    [[nodiscard]] glm::vec3 ride(glm::vec3 feet, float clearance, float seconds) const;

    [[nodiscard]] physics::World make_world() const;
    // `seconds` is the length of the step just taken, which gives the lifts their speeds.
    void move(physics::LiftGrid& lifts, float seconds) const;

private:
    std::uint64_t seed_;
    BlockTuning tuning_;
    Layout layout_;
    Phase phase_ = Phase::still;
    float clock_ = 0.0f;
    int layouts_ = 1;
    int last_size_;
    Order order_;
    std::future<Layout> next_layout_;  // made while the blocks sink, and awaited when they have
};

}  // namespace swathe::level
