#pragma once

#include "forge/music/drums.hpp"
#include "forge/music/sequencer.hpp"
#include "forge/music/space.hpp"
#include "forge/music/synthesiser.hpp"

namespace swathe::forge::music {

// Plays the score as it is directed, for as long as it is asked for samples. It has no clock but their count.
class Band {
public:
    // With a `solo`, only that part is heard.
    explicit Band(std::optional<Part> solo = std::nullopt) : solo_(solo) {}

    void sting(Sting sting) { sequencer_.sting(sting); }
    // Left and right by turns, in whole blocks, and never beyond -1 to 1. It allocates nothing.
    void play(const Direction& direction, std::span<float> stereo);

private:
    // A part's fader and drive, which ease from one piece's patch to the next's.
    struct Channel {
        Synthesiser synthesiser;
        float gain = 0.0f, drive = 0.0f;
        float last_gain = 0.0f;  // with the pump
    };

    void take_step(const Direction& direction);
    [[nodiscard]] Block mix_parts();
    void master(const Block& mix, std::span<float> stereo);

    std::optional<Part> solo_;
    Sequencer sequencer_;
    std::array<Channel, synth_count> channels_;
    Drums drums_;
    Echo echo_;
    Hall hall_;
    std::array<LowPass<float>, 2> muffles_;
    std::array<float, 2> rumbles_{};  // what is below hearing, and is taken out

    int step_blocks_ = 0, blocks_to_step_ = 0;
    float beats_since_kick_ = 1.0f;
    float pump_ = 0.0f;  // 0 to 1
    float last_tail_gain_ = 1.0f;
    float drift_ = 0.0f;  // radians round a slow cycle of the filters
    float brightness_ = 0.0f, muffle_ = 0.0f;
};

}  // namespace swathe::forge::music
