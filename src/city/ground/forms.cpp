#include "city/ground/forms.hpp"

namespace swathe::city::ground {
namespace {

// Where a point of a face with that normal lies on a finish.
glm::vec2 place_on_finish(glm::vec3 point, glm::vec3 normal) {
    if (std::abs(normal.y) > 0.75f) return {point.x, -point.z};
    const glm::vec3 across = normalize_or(glm::cross(up, normal), {1.0f, 0.0f, 0.0f});
    return {glm::dot(point, across), point.y / std::sqrt(1.0f - square(normal.y))};
}

}  // namespace

void add_band(Draft& draft, const Paint& paint, const Edge& first, const Edge& second, float shade) {
    const glm::vec3 normal = normalize_or(glm::cross(second.to - first.from, second.from - first.to), up);
    const auto corner = [&](glm::vec3 point, float light) {
        return Corner{point, place_on_finish(point, normal), glm::vec3(light)};
    };
    draft.add_quad(paint, {corner(first.from, shade), corner(first.to, shade), corner(second.to, 1.0f),
                           corner(second.from, 1.0f)});
}

void add_wall(Draft& draft, const Paint& paint, const Edge& left, const Edge& right, float height, bool start,
              bool end) {
    const auto add_side = [&](const Edge& foot) { add_band(draft, paint, foot, foot.lifted(height), 0.72f); };
    add_side(right);
    add_side(left.reversed());
    if (start) add_side({left.from, right.from});
    if (end) add_side({right.to, left.to});
    add_band(draft, paint, right.lifted(height), left.lifted(height));
}

void add_block(Draft& draft, const Paint& paint, glm::vec3 foot, glm::vec2 along, glm::vec3 size) {
    const glm::vec3 ahead = geo::raised(along, 0.0f) * (0.5f * size.z);
    const glm::vec3 right = geo::raised(geo::to_the_right(along), 0.0f) * (0.5f * size.x);
    add_wall(draft, paint, {foot - right - ahead, foot - right + ahead},
             {foot + right - ahead, foot + right + ahead}, size.y);
}

void add_tube(Draft& draft, const Paint& paint, std::initializer_list<Hoop> hoops, int sides,
              glm::vec3 across) {
    thread_local std::vector<Corner> corners;
    thread_local std::vector<std::uint32_t> indices;
    corners.clear();
    indices.clear();
    const std::span<const Hoop> all(hoops);
    const auto row = static_cast<std::uint32_t>(sides + 1);
    const float girth = 2.0f * pi * std::ranges::max(all, {}, &Hoop::radius).radius;
    float run = 0.0f;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Hoop& before = all[i > 0 ? i - 1 : 0];
        const Hoop& after = all[std::min(i + 1, all.size() - 1)];
        const glm::vec3 axis = normalize_or(after.centre - before.centre, up);
        const glm::vec3 first = normalize_or(across - axis * glm::dot(across, axis), up);
        run += std::hypot(glm::distance(before.centre, all[i].centre), all[i].radius - before.radius);
        for (std::uint32_t side = 0; side < row; ++side) {
            const float share = static_cast<float>(side) / static_cast<float>(sides);
            const glm::vec3 out =
                first * std::cos(2.0f * pi * share) + glm::cross(axis, first) * std::sin(2.0f * pi * share);
            corners.push_back(
                {all[i].centre + out * all[i].radius,
                 {share * girth, run},
                 glm::vec3(all[i].shade),
                 out * glm::distance(before.centre, after.centre) + axis * (before.radius - after.radius)});
            if (i == 0 || side == 0) continue;
            const auto here = static_cast<std::uint32_t>(corners.size() - 1);
            if (before.radius > 0.0f) indices.insert(indices.end(), {here - row - 1, here - row, here});
            if (all[i].radius > 0.0f) indices.insert(indices.end(), {here - row - 1, here, here - 1});
        }
    }
    draft.add_mesh(paint, corners, indices);
}

}  // namespace swathe::city::ground
