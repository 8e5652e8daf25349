#include "game/civilians/destinations.hpp"

#include <tuple>

namespace swathe::game::townsfolk {

Destinations::Destinations(std::span<const glm::vec3> markers, const nav::Navigation& navigation,
                           crowd::Workers& workers) {
    std::vector<std::optional<nav::Footing>> found(markers.size());
    workers.for_each_range(markers.size(), 256, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) found[i] = navigation.footing_near(markers[i]);
    });
    all_.reserve(markers.size());
    for (const std::optional<nav::Footing>& footing : found) {
        if (footing) all_.push_back(*footing);
    }
    std::ranges::sort(all_, {}, [](const nav::Footing& one) {
        return std::tuple(one.island, one.point.x, one.point.z, one.point.y);
    });
}

std::span<const nav::Footing> Destinations::on(std::uint32_t island) const {
    return std::ranges::equal_range(all_, island, {}, &nav::Footing::island);
}

std::vector<nav::Footing> Destinations::in_the_streets(std::uint32_t home, int fewest) const {
    constexpr std::size_t smallest_share = 10;  // one in so many
    const std::size_t enough =
        std::max({static_cast<std::size_t>(fewest), all_.size() / smallest_share, std::size_t{2}});
    std::vector<nav::Footing> streets = all_;
    std::erase_if(streets, [&](const nav::Footing& one) {
        return one.island != home && on(one.island).size() < enough;
    });
    return streets;
}

void Destinations::near(const nav::Footing& from, float radius, std::vector<glm::vec3>& choices) const {
    constexpr float stood_at = 3.0f;  // m
    constexpr std::size_t few = 3;
    const std::span<const nav::Footing> island = on(from.island);
    const auto squared_distance = [&](glm::vec3 point) {
        return length_squared(horizontal(point - from.point));
    };
    const auto gather = [&](float reach) {
        auto one = std::ranges::lower_bound(island, from.point.x - reach, {},
                                            [](const nav::Footing& other) { return other.point.x; });
        for (; one != island.end() && one->point.x <= from.point.x + reach; ++one) {
            if (squared_distance(one->point) <= square(reach) &&
                length_squared(one->point - from.point) > square(stood_at))
                choices.push_back(one->point);
        }
    };
    choices.clear();
    gather(radius);
    if (!choices.empty()) return;
    gather(1e9f);
    const auto kept = static_cast<std::ptrdiff_t>(std::min(few, choices.size()));
    std::ranges::partial_sort(choices, choices.begin() + kept, {}, squared_distance);
    choices.erase(choices.begin() + kept, choices.end());
}

}  // namespace swathe::game::townsfolk
