#pragma once

#include "audio/cue_sheet.hpp"

namespace swathe::audio {

// Holds back a tick's deaths until it knows how many there are. A few are heard each as itself, and a crowd
// as one crash from its middle.
class DeathCues {
public:
    static constexpr std::size_t least_crowd = 6;

    void add(const Cue& death);
    void tick(CueSheet& sheet);

private:
    std::array<Cue, least_crowd - 1> first_;
    std::size_t count_ = 0;
    glm::vec3 sum_{0.0f};  // of their positions
};

}  // namespace swathe::audio
