#pragma once

#include "forge/town/finish.hpp"

namespace swathe::render {

// How a material of a level is drawn. One that is not a town's is never thinned out, and has two sides.
struct Traits {
    // In the order in which they are drawn: what hides most comes first, and what has holes comes last.
    enum class Role : std::uint8_t { front, wall, roof, fitting, ground, water, foreign, leaves };

    std::optional<forge::Finish> finish;
    Role role = Role::foreign;

    explicit Traits(const mesh::Material& material);

    [[nodiscard]] bool is_land_or_sea() const { return role == Role::ground || role == Role::water; }
    [[nodiscard]] bool is_one_sided() const { return role <= Role::wall || role == Role::ground; }
    [[nodiscard]] bool hides() const { return role <= Role::roof || role == Role::ground; }
    // A piece of it is left out when it is fewer pixels across than this.
    [[nodiscard]] float least_pixels() const;
};

}  // namespace swathe::render
