#include "nav/drape.hpp"

#include "core/reserve.hpp"

namespace swathe::nav {
namespace {

// Douglas and Peucker's simplification, by height alone. It appends all but the first of the samples that
// stay.
void keep_bends(std::span<const glm::vec3> samples, std::vector<glm::vec3>& points) {
    float worst = 0.2f;  // m that a leg may lie off the floor; stairs become a slope
    std::size_t bend = 0;
    const float rise = (samples.back().y - samples.front().y) / static_cast<float>(samples.size() - 1);
    for (std::size_t i = 1; i + 1 < samples.size(); ++i) {
        const float error = std::abs(samples[i].y - samples.front().y - rise * static_cast<float>(i));
        if (error <= worst) continue;
        worst = error;
        bend = i;
    }
    if (bend == 0) {
        points.push_back(samples.back());
    } else {
        keep_bends(samples.first(bend + 1), points);
        keep_bends(samples.subspan(bend), points);
    }
}

}  // namespace

// Storeys are a body's height apart, so only one floor can be this near.
glm::vec3 on_floor_near(const crowd::WalkField& field, glm::vec3 point, float height) {
    constexpr float reach = 1.2f;  // m
    point.y = height;
    const crowd::CellId cell = field.under(point + up * 0.5f * reach);
    if (cell != crowd::no_cell && field[cell].height > height - reach)
        point.y = field.height_at(field[cell], point.x, point.z);
    return point;
}

Drape::Drape() {
    reserve_each(4096, corners_, samples_);
}

void Drape::operator()(const crowd::WalkField& field, std::vector<glm::vec3>& points) {
    constexpr float sample_spacing = 0.25f;  // m
    if (points.empty()) return;
    corners_.assign(points.begin() + 1, points.end());
    points = {on_floor_near(field, points.front(), points.front().y)};

    for (const glm::vec3 corner : corners_) {
        const glm::vec3 from = points.back();
        const int steps = 1 + static_cast<int>(glm::length(horizontal(corner - from)) / sample_spacing);
        samples_ = {from};
        for (int step = 1; step <= steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            samples_.push_back(on_floor_near(field, glm::mix(from, corner, share), samples_.back().y));
        }
        keep_bends(samples_, points);
    }
}

}  // namespace swathe::nav
