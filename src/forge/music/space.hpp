#pragma once

#include "forge/music/block.hpp"

// The music's own echo and reverberation, which do not change with the place.
namespace swathe::forge::music {

// Repeats that cross from ear to ear, each duller than the last.
class Echo {
public:
    Echo();

    // At most a second. The old time fades into the new.
    void set_time(std::size_t blocks) { wanted_blocks_ = blocks; }
    void add_to(Block& output, const Block& input);

private:
    std::vector<Block> line_;
    std::size_t next_ = 0;
    std::size_t blocks_ = 1, wanted_blocks_ = 1;
    float rumble_ = 0.0f, dulled_ = 0.0f;  // the states of two filters
};

// A feedback delay network: eight delays, each fed a mixture of them all.
class Hall {
public:
    Hall();

    void add_to(Block& output, const Block& input);

private:
    struct Delay {
        std::vector<float> ring;  // and its first block again, so that no read has to wrap
        float feedback = 0.0f;
    };

    std::array<Delay, 8> delays_;
    std::size_t next_ = 0;
};

}  // namespace swathe::forge::music
