#pragma once

#include "forge/kin/figure.hpp"

// How an enemy gets about once it has lost a leg. Both arms do nearly the same thing at nearly the same time,
// and the legs do nothing, so every pose still makes sense with any of them gone.
namespace swathe::forge::kin {

// m in one loop.
[[nodiscard]] float crawl_stride(const Figure& figure);

[[nodiscard]] Cycle crawling(const Figure& figure);
[[nodiscard]] Keys crawl_wind_up(const Figure& figure);
[[nodiscard]] Keys crawl_strike(const Figure& figure, float blow_seconds);

}  // namespace swathe::forge::kin
