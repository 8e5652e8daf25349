#pragma once

#include <array>

#include "audio/mix.hpp"

namespace swathe::audio {

using ByPriority = std::array<float, priority_count>;

// Holds the player and the horde under their ceilings however much happens, so that the gun stands out
// and the sum never clips. Of the horde's, warnings take their share first, then combat, then the bed.
// A blast has a higher ceiling of its own, and all the rest give way to it.
class Ducker {
public:
    // From the power that each priority would have in this tick, and the sum of the squares of its voices'
    // peaks, the gain to give it.
    [[nodiscard]] ByPriority gains_for(const ByPriority& powers, const ByPriority& peaks);
    // The music ducks in a tick, and comes back in real time.
    void advance(float seconds);
    // What is left of the music's gain, which is also its peak, beside sounds at that volume.
    [[nodiscard]] float room_for_music(float gain, float volume) const;

private:
    void keep_headroom(const ByPriority& peaks, ByPriority& gains);

    ByPriority recent_powers_{};
    float headroom_gain_ = 1.0f;
    float urgent_power_ = 0.0f;  // of what the music gives way to, lately
    float recent_peak_ = 0.0f;   // of all the sounds
};

}  // namespace swathe::audio
