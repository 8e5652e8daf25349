#pragma once

#include "crowd/step.hpp"

namespace swathe::crowd {

// No heap spreads further than this from its peak. A higher one is steeper.
inline constexpr float widest_heap = 9.0f;  // m

// The places where agents may climb onto each other. Each is only a cone that says how high they may go:
// what holds an agent up is the agents under it.
class Heaps {
public:
    struct Heap {
        glm::vec3 peak{0.0f};
        float height = 0.0f;  // m from its floor to the peak
        float slope = 0.0f;
        float seconds_left = 0.0f;  // it is gone once nobody renews it
    };

    // Keeps a heap under a quarry that stands or hangs above the arrows' end.
    void watch(const WalkField& field, const Flow& flow, const Quarry& quarry, const CrowdTuning& tuning,
               float seconds);
    // Keeps a heap wherever an agent has come to a climb, and fits each heap to the agents that it has.
    void gather(const Step& step);

    // The height up to which an agent here may mount others; far below the floor where there is no heap.
    [[nodiscard]] float limit_at(glm::vec3 feet) const;
    [[nodiscard]] bool any() const;
    [[nodiscard]] bool quarry_is_perched() const { return heaps_.front().seconds_left > 0.0f; }
    // Whether an agent here can claw up whatever holds a perched quarry.
    [[nodiscard]] bool is_at_perch(glm::vec3 feet) const;

private:
    void renew(glm::vec3 peak, float floor);

    std::array<Heap, 16> heaps_{};    // the first is the quarry's
    std::optional<glm::vec3> perch_;  // where the quarry last stood, if that was aloft and it is still there
    float seconds_aloft_ = 0.0f;
    bool perch_is_rooted_ = false;
};

}  // namespace swathe::crowd
