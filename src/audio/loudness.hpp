#pragma once

#include <vector>

#include "forge/sounds.hpp"

namespace swathe::audio {

// How loud a take is through its length, measured once so that the mix can be judged without hearing it.
// Power is the mean square of the samples, less the bass to which the ear is partly deaf. It is 1 over
// the take's loudest tenth of a second. Ages are in ticks.
class Loudness {
public:
    explicit Loudness(const forge::Take& take);

    // Brings that loudest tenth of a second to full scale.
    [[nodiscard]] float unit_gain() const { return unit_gain_; }
    [[nodiscard]] float ticks() const { return static_cast<float>(energy_from_.size()); }
    // The power still to come, summed over ticks.
    [[nodiscard]] float energy_from(float age) const {
        return age < ticks() ? energy_from_[static_cast<std::size_t>(age)] : 0.0f;
    }
    [[nodiscard]] float power_at(float age) const { return energy_from(age) - energy_from(age + 1.0f); }
    // The largest sample, bass and all, in that tick and the next, once it has its unit gain.
    [[nodiscard]] float peak_at(float age) const {
        return age < ticks() ? peaks_[static_cast<std::size_t>(age)] * unit_gain_ : 0.0f;
    }

private:
    std::vector<float> energy_from_, peaks_;
    float unit_gain_ = 1.0f;
};

}  // namespace swathe::audio
