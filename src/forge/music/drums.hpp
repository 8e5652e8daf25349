#pragma once

#include <span>

#include "forge/music/block.hpp"
#include "forge/music/note.hpp"

namespace swathe::forge::music {

// How long Drum::swell takes to reach its height.
inline constexpr float swell_seconds = 1.2f;

// A kit that is synthesised once, as the game's other sounds are, and then played back.
class Drums {
public:
    Drums();

    void strike(Drum drum, float force);
    void add_to(Block& dry, Block& hall);

private:
    struct Hit {
        std::span<const Block> rest;
        float gain = 0.0f, hall = 0.0f;
    };

    std::array<std::vector<Block>, drum_count> kit_;
    std::array<Hit, 24> hits_;
};

}  // namespace swathe::forge::music
