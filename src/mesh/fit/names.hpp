#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mesh/character.hpp"
#include "mesh/rig.hpp"

// What the names of joints and clips say, in the conventions of the common tools.
namespace swathe::mesh::fit {

// The lower-case words of a name: "mixamorig:LeftUpLeg", "thigh.L" and "b_Leg01" all come apart.
class Words {
public:
    explicit Words(std::string_view name);

    [[nodiscard]] bool has(std::initializer_list<std::string_view> choices) const;
    [[nodiscard]] bool has_start(std::string_view start) const;
    [[nodiscard]] std::size_t size() const { return words_.size(); }

    [[nodiscard]] bool says_arm() const;
    [[nodiscard]] bool says_leg() const;
    // 1 for left, -1 for right and 0 for neither: the sign of x, on a figure that faces +Z.
    [[nodiscard]] float side() const;

private:
    std::vector<std::string> words_;
};

// The animation that best suits idle, run, spawn, strike, stagger, die, crawl or climb.
[[nodiscard]] std::optional<std::size_t> animation_for(Motion motion,
                                                       const std::vector<Rig::Animation>& animations);

}  // namespace swathe::mesh::fit
