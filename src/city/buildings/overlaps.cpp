#include "city/buildings/overlaps.hpp"

#include <bit>
#include <numeric>

namespace swathe::city::buildings {
namespace {

bool reaches_into(const Mass& mass, const Mass& other) {
    constexpr float depth = 0.12f;  // m
    return std::ranges::any_of(edges_of(mass.plan), [&](const Edge& edge) {
        return other.covers(edge.middle(-depth)) ||
               (edge.length > 1.0f && other.covers(edge.at(0.4f, -depth)) &&
                mass.covers(edge.at(0.4f, -depth)));
    });
}

void shrink(Mass& mass, float inset) {
    const std::vector<Edge> edges = edges_of(mass.plan);
    auto edge = edges.begin();
    const auto shrink_ring = [&](geo::Line& ring) {
        for (glm::vec2& point : ring) {
            point -= mitre(edges[edge->previous], *edge) * inset;
            ++edge;
        }
    };
    shrink_ring(mass.plan.outer);
    std::ranges::for_each(mass.plan.holes, shrink_ring);
    mass.inset = inset;
    mass.eaves -= std::min(inset, 0.25f * (mass.eaves - mass.foot));
}

}  // namespace

void separate_overlaps(const MassIndex& index) {
    constexpr float step = 0.02f;  // m
    constexpr int most_steps = 6;
    const std::span<Mass* const> masses = index.all();
    std::vector<std::size_t> order(masses.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return masses[i]->eaves; });
    std::vector<int> steps(masses.size(), -1);
    for (const std::size_t i : order) {
        const Mass& mass = *masses[i];
        unsigned taken = 0;  // a bit for each number of steps
        index.for_each_near(mass.box, [&](std::size_t k) {
            const Mass& other = *masses[k];
            if (steps[k] >= 0 && other.foot < mass.eaves - step &&
                (reaches_into(mass, other) || reaches_into(other, mass)))
                taken |= 1U << static_cast<unsigned>(steps[k]);
        });
        steps[i] = std::min(std::countr_one(taken), most_steps);
    }
    for (std::size_t i = 0; i < masses.size(); ++i) {
        if (steps[i] > 0)
            shrink(*masses[i],
                   std::min(step * static_cast<float>(steps[i]), 0.2f * breadth_of(masses[i]->plan)));
    }
}

}  // namespace swathe::city::buildings
