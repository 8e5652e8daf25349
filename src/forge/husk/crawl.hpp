#pragma once

#include "forge/husk/stance.hpp"
#include "forge/shape/keys.hpp"

// How a husk gets about once it has lost a leg. Both arms do nearly the same thing at nearly the same time,
// and the legs do nothing, so every pose still makes sense with any of them gone.
namespace swathe::forge::husk_parts {

[[nodiscard]] Stance crawl(float phase);
[[nodiscard]] std::vector<Key<Stance>> crawl_wind_up();
[[nodiscard]] std::vector<Key<Stance>> crawl_strike();

}  // namespace swathe::forge::husk_parts
