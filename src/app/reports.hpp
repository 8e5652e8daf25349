#pragma once

#include <span>

#include "core/timings.hpp"
#include "level/arena/layout.hpp"
#include "render/scene.hpp"

// The JSON that commands print.
namespace swathe::app {

class Run;

struct Frames {
    Timings times;
    render::Tally last;
    view::Quality quality;
};

void print_summary(const Run& run, const Frames* frames = nullptr);
void print_layout(const level::Layout& layout);
void print_route(std::span<const glm::vec3> points);

}  // namespace swathe::app
