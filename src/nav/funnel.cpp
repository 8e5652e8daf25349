#include "nav/funnel.hpp"

namespace swathe::nav {
namespace {

bool changes_toll(std::span<const Gate> gates, std::size_t index) {
    return gates[index].toll != gates[index - 1].toll;
}

// The funnel algorithm, from where the way is at one gate to where it is at a later one.
void pull_between(std::span<Gate> gates, std::size_t apex, std::size_t last,
                  std::vector<std::size_t>& bends) {
    struct Side {
        Spot way{0.0};  // from the apex
        std::size_t gate = 0;
    };
    Side right;
    Side left;
    const auto bend_at = [&](std::size_t gate, glm::vec2 at) {
        gates[gate].at = at;
        bends.push_back(gate);
        right = left = {};
        return apex = gate;
    };
    for (std::size_t index = apex + 1; index <= last; ++index) {
        const Gate& gate = gates[index];
        const Spot to_right = Spot(index == last ? gate.at : gate.right) - Spot(gates[apex].at);
        const Spot to_left = Spot(index == last ? gate.at : gate.left) - Spot(gates[apex].at);
        // A gate that the apex stands in hides nothing.
        const double span = glm::distance(to_right, to_left);
        if (index != last && right.gate == 0 && glm::length(to_right) + glm::length(to_left) < span + 1e-3)
            continue;
        if (turn(left.way, to_right) > 0.0 && turn(right.way, to_right) >= 0.0) {
            index = bend_at(left.gate, gates[left.gate].left);
        } else if (turn(right.way, to_left) < 0.0 && turn(left.way, to_left) <= 0.0) {
            index = bend_at(right.gate, gates[right.gate].right);
        } else {
            if (turn(right.way, to_right) >= 0.0) right = {to_right, index};
            if (turn(left.way, to_left) <= 0.0) left = {to_left, index};
        }
    }
    bends.push_back(last);
}

void pull_each_stretch(std::span<Gate> gates, std::vector<std::size_t>& bends) {
    bends = {0};
    for (std::size_t index = 1; index < gates.size(); ++index) {
        if (index + 1 == gates.size() || changes_toll(gates, index))
            pull_between(gates, bends.back(), index, bends);
    }
}

// Slides the crossing along its gate to where the two legs cost least.
void refract(Gate& gate, float toll_before, glm::vec2 before, glm::vec2 after) {
    const glm::vec2 edge = gate.left - gate.right;
    const auto pull = [&](glm::vec2 leg) { return glm::dot(leg, edge) / (glm::length(leg) + 1e-3f); };
    float share = 0.5f;
    for (float step = 0.25f; step * step * glm::dot(edge, edge) > 0.1f; step *= 0.5f) {
        const glm::vec2 at = gate.right + edge * share;
        share += toll_before * pull(before - at) + gate.toll * pull(after - at) > 0.0f ? step : -step;
    }
    gate.at = gate.right + edge * share;
}

}  // namespace

void pull_taut(std::span<Gate> gates, std::vector<std::size_t>& bends) {
    constexpr int rounds = 2;
    pull_each_stretch(gates, bends);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 1; i + 1 < bends.size(); ++i) {
            if (changes_toll(gates, bends[i]))
                refract(gates[bends[i]], gates[bends[i] - 1].toll, gates[bends[i - 1]].at,
                        gates[bends[i + 1]].at);
        }
        pull_each_stretch(gates, bends);
    }
}

}  // namespace swathe::nav
