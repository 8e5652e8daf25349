#pragma once

#include <array>
#include <cstdint>

#include "core/math.hpp"

namespace swathe::forge::folk {

// Everyone has the head, one outfit and one way of wearing their hair.
// clang-format off
enum class Piece : std::uint8_t {
    overcoat, jacket, skirt,
    head,
    crop, quiff, bob, ponytail, bun, curls,
    brimmed_hat, beanie, beard, glasses, scarf, backpack, satchel, phone,
};
// The clips, in the order of Model::clips. All of them loop.
enum class Act : std::uint8_t {
    look_about, wait, check_phone,
    stroll, brisk, trudge, walk_and_text,
    flee, panic,
};
// clang-format on
inline constexpr std::size_t piece_count = static_cast<std::size_t>(Piece::phone) + 1;
inline constexpr std::size_t act_count = static_cast<std::size_t>(Act::panic) + 1;

using Dye = std::uint32_t;  // 0xRRGGBB, in sRGB

// As data/shaders/civilians.glsl has it.
[[nodiscard]] inline glm::vec3 linear(Dye dye) {
    const glm::vec3 encoded = glm::vec3(dye >> 16U, dye >> 8U & 0xffU, dye & 0xffU) / 255.0f;
    return encoded * encoded * (0.7f + 0.3f * encoded);
}

// What sets one person apart.
struct Looks {
    std::array<Dye, 5> dyes{};  // of skin, hair, coat, trousers and accent
    std::uint32_t pieces = 0;   // a bit for each Piece
    float scale = 1.0f;
    float breadth = 1.0f;  // across the shoulders, on top of the scale
    float phase = 0.0f;    // 0 to 1, so that no two keep step
    Act idle = Act::look_about, walk = Act::stroll, run = Act::flee;

    void put_on(Piece piece) { pieces |= 1U << static_cast<unsigned>(piece); }
    [[nodiscard]] bool wears(Piece piece) const { return (pieces >> static_cast<unsigned>(piece) & 1U) != 0; }
};

// Any bits will do, even consecutive numbers.
[[nodiscard]] Looks looks_from(std::uint32_t bits);

}  // namespace swathe::forge::folk
