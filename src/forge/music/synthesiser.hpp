#pragma once

#include "forge/music/block.hpp"
#include "forge/music/patch.hpp"

namespace swathe::forge::music {

// One part's voices. Each is four band-limited oscillators, filtered apart so that they can be panned apart.
class Synthesiser {
public:
    // A note keeps its patch until it has died away.
    void play(const Patch& patch, int pitch, int blocks, float force);
    void release_all();
    // `brightness` is from 0 to 1. Returns false, and leaves the block alone, if nothing is sounding.
    bool add_to(Block& block, float brightness);

private:
    // The four oscillators run side by side in one vector register.
    using Lanes = float __attribute__((vector_size(16)));

    struct Voice {
        const Patch* patch = nullptr;  // null while it is silent
        Lanes ratio{}, square{}, to_left{}, to_right{};
        Lanes phase{0.0f, 0.37f, 0.71f, 0.19f};
        std::array<LowPass<Lanes>, 2> filters;
        float note = 0.0f, pitch = 0.0f;  // the second glides to the first
        float force = 0.0f, level = 0.0f;
        float crest = 0.0f, pluck = 0.0f;  // each decays from 1
        int held = 0, age = 0;             // blocks

        void start(const Patch& sound, float first_pitch);
        void add_to(Block& block, float brightness);
    };

    [[nodiscard]] Voice& voice_for(const Patch& patch, float note);

    std::array<Voice, 12> voices_;
};

}  // namespace swathe::forge::music
