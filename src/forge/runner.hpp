#pragma once

#include <cstddef>
#include <cstdint>

#include "mesh/model.hpp"

namespace swathe::forge {

// The clips, in the order of Model::clips. All of them loop, and those that stride start on the left foot.
enum class Feat : std::uint8_t { stand, run, sneak, climb, leap, fall, dash, slide, vault, slam };
inline constexpr std::size_t feat_count = static_cast<std::size_t>(Feat::slam) + 1;

// The player as others would see them: a slim android on a civilian's skeleton. It faces +Z.
struct Runner {
    static constexpr std::size_t joint_count = 28;
    // Metres that a loop covers. On the ground no foot slides; on a wall the holds slip.
    static constexpr float run_stride = 4.6f, sneak_stride = 1.5f, climb_stride = 1.8f;

    mesh::Model model;
    mesh::Mesh gun, blade;  // for its right hand
};

// Made on first use.
[[nodiscard]] const Runner& runner();

}  // namespace swathe::forge
