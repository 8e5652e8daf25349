#pragma once

#include "city/ground/landform.hpp"

namespace swathe::city::ground {

inline constexpr float deck_depth = 0.7f;  // m from the top of a bridge to its underside

// How high each way runs. A bridge goes straight between its ends, or higher if it must to clear what it
// crosses, and then the ways that lead to it rise on ramps. Any way over deep water is a bridge.
class Decks {
public:
    explicit Decks(const Landform& land);

    [[nodiscard]] bool is_span(std::size_t link) const { return spans_[link]; }
    // A span or a ramp.
    [[nodiscard]] bool is_raised(std::size_t link) const;
    [[nodiscard]] float lift(std::uint32_t knot) const { return lifts_[knot]; }
    // Of the way at a point beside a knot: level across, but for the foot of a ramp, which lies on the
    // ground.
    [[nodiscard]] float height_beside(std::uint32_t knot, glm::vec2 point) const;
    // Of the way's surface, raised or not.
    [[nodiscard]] float height(std::size_t link, glm::vec2 point) const;

private:
    [[nodiscard]] bool is_aloft(std::uint32_t knot) const;
    void stretch_straight(std::vector<float>& heights) const;
    void clear_crossings(int layer, std::vector<float>& headroom);
    void spread(std::vector<float>& values,
                FunctionRef<float(std::size_t link, std::uint32_t from)> fall) const;
    void add_camber();

    const Landform* land_;
    std::vector<bool> spans_;
    std::vector<std::uint32_t> aloft_;  // knots with spans on every side
    std::vector<float> bases_, lifts_;  // of each knot: its height with nothing to clear, and above that
};

}  // namespace swathe::city::ground
