#include "level/arena/shapes.hpp"

#include "level/arena/fixtures.hpp"

namespace swathe::level {
namespace {

using Triangles = std::vector<Triangle>;

constexpr float half_block = 0.5f * block_size;
constexpr float block_depth = (highest_step + 6) * block_size;  // m; longer than any drop beside it

void add_quad(Triangles& triangles, glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d) {
    triangles.push_back({a, b, c});
    triangles.push_back({a, c, d});
}

void add_top(Triangles& triangles, glm::vec3 centre) {
    const glm::vec3 x{half_block, 0.0f, 0.0f};
    const glm::vec3 z{0.0f, 0.0f, half_block};
    add_quad(triangles, centre - x - z, centre - x + z, centre + x + z, centre + x - z);
}

// Hangs from the line through `top`.
void add_wall(Triangles& triangles, glm::vec3 top, glm::vec3 facing, float reach, float depth) {
    const glm::vec3 right = glm::cross(up, facing) * reach;
    add_quad(triangles, top - right - up * depth, top + right - up * depth, top + right, top - right);
}

Triangles make_ramp(Toward way) {
    const glm::vec3 head = direction_of(way) * half_block;
    const glm::vec3 foot = -head - up * block_size;
    const glm::vec3 under_head = head - up * block_size;
    const glm::vec3 right = glm::cross(head, up);
    Triangles triangles{{foot + right, under_head + right, head + right},
                        {foot - right, head - right, under_head - right}};
    add_quad(triangles, foot - right, foot + right, head + right, head - right);
    add_wall(triangles, head, direction_of(way), half_block, block_size);
    return triangles;
}

}  // namespace

std::span<const Triangle> block_shape() {
    static const Triangles shape = [] {
        Triangles triangles;
        add_top(triangles, glm::vec3(0.0f));
        for (const Toward way : all_ways)
            add_wall(triangles, direction_of(way) * half_block, direction_of(way), half_block, block_depth);
        return triangles;
    }();
    return shape;
}

std::span<const Triangle> ramp_shape(Toward way) {
    static const std::array shapes{make_ramp(all_ways[0]), make_ramp(all_ways[1]), make_ramp(all_ways[2]),
                                   make_ramp(all_ways[3])};
    return shapes[static_cast<std::size_t>(way)];
}

std::vector<Triangle> barrier_shape(int size) {
    const float reach = half_width(size);
    Triangles triangles;
    for (const Toward way : all_ways) {
        add_wall(triangles, direction_of(way) * reach + up * barrier_height, -direction_of(way),
                 reach + block_size, barrier_height + block_depth);
    }
    return triangles;
}

Bounds LayoutSurface::bounds() const {
    const float reach = half_width(layout_.size());
    return {{-reach, 0.0f, -reach}, {reach, highest_step * block_size + panel_height, reach}};
}

void LayoutSurface::collect(const Bounds& region, std::vector<Triangle>& triangles) const {
    constexpr std::size_t ramp_without_back = 4;  // its back is against the block that it leads to
    const Place low = place_of(region.min, layout_.size());
    const Place high = place_of(region.max, layout_.size());
    for (Place at = low; at.y <= high.y; ++at.y) {
        for (at.x = low.x; at.x <= high.x; ++at.x) {
            const Block& block = layout_[at];
            const glm::vec3 top =
                centre_of(at, layout_.size()) + up * (static_cast<float>(block.height) * block_size);
            if (block.ramp) {
                for (const Triangle& face : ramp_shape(*block.ramp).first(ramp_without_back))
                    triangles.push_back(face.moved(top + up * block_size));
            } else {
                add_top(triangles, top);
            }
            if (block.fixture && block.fixture->kind == Fixture::Kind::panel) {
                for (const Triangle& face : lift_of(*block.fixture).shape)
                    triangles.push_back(face.moved(top + up * panel_height));
            }
            for (const Toward way : all_ways) {
                const Place next = at + offset_of(way);
                const int steps = block.height - (layout_.holds(next) ? layout_[next].height : -1);
                if (steps <= 0) continue;
                add_wall(triangles, top + direction_of(way) * half_block, direction_of(way), half_block,
                         static_cast<float>(steps) * block_size);
            }
        }
    }
}

mesh::Model model_of(const Layout& layout) {
    enum : std::uint8_t { floor, ramp, wall };
    mesh::Model model{.name = "arena",
                      .materials = {{.name = "floor", .colour = {0.07f, 0.10f, 0.16f}, .roughness = 0.55f},
                                    {.name = "ramp", .colour = {0.08f, 0.15f, 0.21f}, .roughness = 0.6f},
                                    {.name = "wall", .colour = {0.05f, 0.07f, 0.12f}, .roughness = 0.45f}}};
    const LayoutSurface surface(layout);
    Triangles triangles;
    surface.collect(surface.bounds(), triangles);
    for (const Triangle& triangle : triangles) {
        const glm::vec3 normal = triangle.normal();
        const std::uint16_t material = normal.y > 0.9f ? floor : normal.y > 0.1f ? ramp : wall;
        for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c}) {
            const glm::vec2 uv =
                material == wall ? glm::vec2(corner.x + corner.z, -corner.y) : glm::vec2(corner.x, corner.z);
            model.mesh.indices.push_back(static_cast<std::uint32_t>(model.mesh.vertices.size()));
            model.mesh.vertices.push_back(
                {.position = corner, .normal = normal, .uv = uv / block_size, .material = material});
        }
    }
    return model;
}

}  // namespace swathe::level
