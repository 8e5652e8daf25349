#pragma once

#include <span>
#include <string>

#include "game/result.hpp"
#include "level/arena/layout.hpp"

// The JSON that commands print.
namespace swathe::app {

class Run;
struct Frames;
struct Town;

// `best` leads the run's table.
[[nodiscard]] std::string summary_of(const Run& run, const Frames* frames = nullptr,
                                     const game::Result* best = nullptr);
void print_layout(const level::Layout& layout);
void print_city(const Town& town);
void print_route(std::span<const glm::vec3> points);

}  // namespace swathe::app
