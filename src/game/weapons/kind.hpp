#pragma once

#include <cstddef>
#include <cstdint>

namespace swathe::game {

enum class WeaponKind : std::uint8_t { rifle, raygun, blade };
inline constexpr std::size_t weapon_kinds = 3;

}  // namespace swathe::game
