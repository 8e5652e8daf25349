#pragma once

#include <vector>

#include "core/random.hpp"
#include "forge/sound/layers.hpp"
#include "forge/sound/synth.hpp"
#include "forge/sounds.hpp"

namespace swathe::forge::sound {

struct Format {
    int channels = 1;
    float spread = 0.0f;        // the share by which each layer's pitch strays; its decay strays twice as far
    float loop_seconds = 0.0f;  // 0 for a sound that plays once
};

// Where a recipe stacks its layers. Each layer strays a little from its description, so one recipe
// gives any number of variants. In a loop, whatever runs past the end continues at the start.
class Track {
public:
    Track(const Format& format, Random random);

    void add(Noise noise);
    void add(Tone tone);
    void add(Ring ring);
    void add(const Scatter& scatter);

    // For loops: a layer that sounds all the way round with no seam. Its envelope is ignored.
    void sustain(Noise noise);
    void sustain(Tone tone);

    // Saturates what has been added so far, which fuses the layers and thickens them. The peak is
    // pushed `db` into the curve and comes out at 0 dB.
    void drive(float db);

    // For recipes that vary their timing or their notes.
    [[nodiscard]] float between(float low, float high) { return random_.between(low, high); }
    [[nodiscard]] float loop_seconds() const { return format_.loop_seconds; }

    // Removes any offset, closes the ends and scales to the common peak.
    [[nodiscard]] Take finish() &&;

private:
    [[nodiscard]] bool loops() const { return format_.loop_seconds > 0.0f; }
    [[nodiscard]] float stray(float times = 1.0f);
    [[nodiscard]] Glide strayed(const Glide& glide);
    [[nodiscard]] float whole_cycles(float hz) const;
    [[nodiscard]] float peak() const;
    void mix_in(const Signal& signal, float at, float pan);

    Format format_;
    Random random_;
    std::vector<Signal> channels_;
};

}  // namespace swathe::forge::sound
