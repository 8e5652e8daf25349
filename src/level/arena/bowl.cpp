#include "level/arena/bowl.hpp"

#include "level/arena/access.hpp"

namespace swathe::level {

Layout generate_bowl(std::uint64_t seed, int size) {
    constexpr int pitch = 12;  // blocks from one bastion to the next
    // Counted from the middle lines, so that all four quarters are alike.
    const auto plot_of = [size](Place at) { return glm::abs(2 * at + 1 - size) / 2 % pitch; };
    Terrain terrain{Layout(size), Squares<Zone>(size)};
    terrain.layout.for_each_place([&](Place at) {
        const Place plot = plot_of(at);
        if (std::min(plot.x, plot.y) >= 7 && std::max(plot.x, plot.y) <= 8) terrain.layout[at].height = 1;
        if (std::max(plot.x, plot.y) < 5) terrain.zones[at] = Zone::plaza;
    });
    Layout layout = make_accessible(std::move(terrain), seed);
    layout.for_each_place([&](Place at) {
        if (plot_of(at) == Place(3, 3) && !layout[at].ramp)
            layout[at].fixture = {Fixture::Kind::pad, 2 * at.y < size ? Toward::plus_z : Toward::minus_z};
    });
    return layout;
}

}  // namespace swathe::level
