#pragma once

#include "forge/ray_gun.hpp"
#include "view/shake.hpp"
#include "view/spring.hpp"

namespace swathe::game {
class RayGun;
}

namespace swathe::view {

// How the ray gun shows what it is doing: by its prongs, its coil, its light and its tremble.
class RayGunFeel {
public:
    // Call after every tick.
    void follow(const game::RayGun& gun);

    // Each is read `since` seconds into the last tick.
    [[nodiscard]] forge::RayGunWorks works(float since) const;
    // From 0 at rest to 1 at full charge, and down to -1 when it is spent or empty.
    [[nodiscard]] float power(float since) const { return drive_.after(since).y; }
    // Each axis is from -1 to 1.
    [[nodiscard]] glm::vec3 tremble(float since) const { return tremble_.after(since); }

private:
    Spring drive_{24.0f};  // spread and power
    Spring spin_{6.0f};    // degrees a second
    Shake tremble_;
    float turn_ = 0.0f;  // degrees
};

}  // namespace swathe::view
