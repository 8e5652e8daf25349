#pragma once

#include <span>

#include "level/arena/layout.hpp"

// The JSON that commands print.
namespace swathe::app {

class Run;
struct Frames;
struct Town;

void print_summary(const Run& run, const Frames* frames = nullptr);
void print_layout(const level::Layout& layout);
void print_city(const Town& town);
void print_route(std::span<const glm::vec3> points);

}  // namespace swathe::app
