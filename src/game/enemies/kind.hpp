#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace swathe::game {

enum class EnemyKind : std::uint8_t { husk, leaper, caster, brute, bomber, giant };
inline constexpr std::array enemy_kinds{EnemyKind::husk,  EnemyKind::leaper, EnemyKind::caster,
                                        EnemyKind::brute, EnemyKind::bomber, EnemyKind::giant};

[[nodiscard]] constexpr std::size_t index_of(EnemyKind kind) {
    return static_cast<std::size_t>(kind);
}
[[nodiscard]] constexpr std::string_view name_of(EnemyKind kind) {
    constexpr std::array<std::string_view, enemy_kinds.size()> names{"husk",  "leaper", "caster",
                                                                     "brute", "bomber", "giant"};
    return names[index_of(kind)];
}

// What an enemy died of. `lane` is a dash-slash, and `chain` a blast that a death or a wound set off. The
// last three are upgrades.
enum class Cause : std::uint8_t {
    burn_out,
    rifle,
    beam,
    blast,
    blade,
    lane,
    slam,
    chain,
    crescent,
    wake,
    arc
};

[[nodiscard]] constexpr bool is_the_blade(Cause cause) {
    return cause == Cause::blade || cause == Cause::lane;
}

}  // namespace swathe::game
