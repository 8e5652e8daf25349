#pragma once

#include <span>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/geometry.hpp"

// What navigation cannot be built for. Each function throws a Refusal that states the limit.
namespace swathe::nav {

// Navigation knows no file, so it speaks of "the level". Whoever knows the name can put it in.
class Refusal : public InputError {
public:
    Refusal(std::string problem, std::string fix)
        : InputError("the level", problem, fix), problem_(std::move(problem)), fix_(std::move(fix)) {}

    [[nodiscard]] InputError naming(std::string_view level) const { return {level, problem_, fix_}; }

private:
    std::string problem_, fix_;
};

void check_corners(std::span<const Triangle> triangles);
void check_extent(const Bounds& level);
void check_floor_area(std::span<const Triangle> triangles, std::span<const Triangle> sealed);
[[noreturn]] void reject_intricate_tile(const Bounds& tile);

}  // namespace swathe::nav
