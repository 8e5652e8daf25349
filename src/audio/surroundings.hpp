#pragma once

#include <array>

#include "audio/acoustics.hpp"
#include "audio/scene.hpp"

namespace swathe::audio {

// Feels out the place round the listener with two rays a tick, and says how it should sound.
class Surroundings {
public:
    static constexpr std::size_t rays = 32;

    // Returns whether the acoustics have changed, which is at most ten times a second.
    bool tick(const Scene& scene);

    [[nodiscard]] const Acoustics& acoustics() const { return acoustics_; }

private:
    // The first three are shares of the rays that meet something.
    struct Shape {
        float walls, cover, floor;
        float size;  // m to the walls
    };

    [[nodiscard]] Shape shape() const;

    std::array<float, rays> distances_{};  // m; 0 for a ray that met nothing
    std::size_t ticks_ = 0;
    Acoustics acoustics_;
};

}  // namespace swathe::audio
