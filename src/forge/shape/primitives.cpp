#include "forge/shape/primitives.hpp"

#include <cassert>

namespace swathe::forge {
namespace {

using Loop = std::vector<std::uint32_t>;

constexpr glm::vec3 x_axis{1.0f, 0.0f, 0.0f};

// An ellipse with these two half-axes, or one point if they are zero. Its first corner lies along `second`.
Loop add_ellipse(Solid& solid, const Solid::Point& centre, glm::vec3 first, glm::vec3 second, int sides) {
    if (first == glm::vec3(0.0f)) return {solid.add(centre)};
    Loop loop;
    for (int i = 0; i < sides; ++i) {
        const float angle = 2.0f * pi * static_cast<float>(i) / static_cast<float>(sides);
        loop.push_back(
            solid.add({centre.position + second * std::cos(angle) - first * std::sin(angle), centre.skin}));
    }
    return loop;
}

void cap_ends(Solid& solid, const std::vector<Loop>& loops, MaterialId first, MaterialId last) {
    if (loops.front().size() > 1) {
        solid.faces.push_back({{loops.front().rbegin(), loops.front().rend()}, first});
    }
    if (loops.back().size() > 1) solid.faces.push_back({loops.back(), last});
}

void join_and_cap(Solid& solid, const std::vector<Loop>& loops, MaterialId material) {
    for (std::size_t i = 1; i < loops.size(); ++i) solid.bridge(loops[i - 1], loops[i], material);
    cap_ends(solid, loops, material, material);
}

// The outer surface of a plate, as rows of points from -X to +X.
std::vector<Loop> add_arches(Solid& solid, const std::vector<std::vector<glm::vec3>>& rows,
                             const Armour& armour) {
    std::vector<Loop> grid;
    for (const std::vector<glm::vec3>& half : rows) {
        assert(half.size() == rows.front().size() && half.front().x == 0.0f);
        const float progress = static_cast<float>(grid.size()) / static_cast<float>(rows.size() - 1);
        const float shade = glm::mix(armour.root_shade, armour.tip_shade, progress);
        Loop& arch = grid.emplace_back();
        for (std::size_t i = half.size() - 1; i > 0; --i) {
            arch.push_back(solid.add({.position = {-half[i].x, half[i].y, half[i].z}, .shade = shade}));
        }
        for (const glm::vec3 point : half) arch.push_back(solid.add({.position = point, .shade = shade}));
    }
    for (std::size_t row = 1; row < grid.size(); ++row) {
        const Loop& back = grid[row - 1];
        const Loop& front = grid[row];
        for (std::size_t i = 1; i < back.size(); ++i) {
            solid.faces.push_back({{back[i - 1], front[i - 1], front[i], back[i]}, armour.outside});
        }
    }
    return grid;
}

}  // namespace

Solid tube(const std::vector<Ring>& rings, int sides, MaterialId material) {
    Solid solid{.crease = sides < 5 ? 45.0f : 75.0f};
    std::vector<Loop> loops;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        const Ring& ring = rings[i];
        const glm::vec3 in = ring.centre - rings[i == 0 ? 0 : i - 1].centre;
        const glm::vec3 out = rings[std::min(i + 1, rings.size() - 1)].centre - ring.centre;
        const glm::vec3 along = glm::normalize(normalize_or(in, in) + normalize_or(out, out));
        const glm::vec3 across = glm::normalize(glm::cross(along, x_axis));
        loops.push_back(add_ellipse(solid, {ring.centre, ring.skin},
                                    glm::cross(across, along) * ring.radius.x, across * ring.radius.y,
                                    sides));
    }
    join_and_cap(solid, loops, material);
    return solid;
}

Solid lathe(const std::vector<Step>& profile, int sides, MaterialId material) {
    Solid solid{.crease = sides < 8 ? 28.0f : 370.0f / static_cast<float>(sides)};
    const MaterialId first = material;
    std::vector<Loop> loops;
    for (const Step& step : profile) {
        loops.push_back(
            add_ellipse(solid, {{0.0f, 0.0f, step.z}}, x_axis * step.radius, up * step.radius, sides));
        if (loops.size() > 1) solid.bridge(loops[loops.size() - 2], loops.back(), material);
        material = step.material.value_or(material);
    }
    cap_ends(solid, loops, first, material);
    return solid;
}

Solid plate(const std::vector<std::vector<glm::vec3>>& rows, const Armour& armour) {
    Solid solid;
    const std::vector<Loop> grid = add_arches(solid, rows, armour);
    std::vector<glm::vec3> normals(solid.points.size(), glm::vec3(0.0f));
    for (const Solid::Face& face : solid.faces) {
        for (const std::uint32_t corner : face.corners) {
            normals[corner] += glm::normalize(solid.area_normal(face));
        }
    }

    Loop rim(grid.front().rbegin(), grid.front().rend());
    for (std::size_t row = 1; row + 1 < grid.size(); ++row) rim.push_back(grid[row].front());
    rim.insert(rim.end(), grid.back().begin(), grid.back().end());
    for (std::size_t row = grid.size() - 2; row > 0; --row) rim.push_back(grid[row].back());

    Loop lower_rim;
    Loop below(solid.points.size());
    for (const std::uint32_t index : rim) {
        Solid::Point point = solid.points[index];
        point.position -= armour.thickness * glm::normalize(normals[index]);
        below[index] = solid.add(point);
        lower_rim.push_back(below[index]);
    }
    solid.bridge(lower_rim, rim, armour.outside);

    const auto add_lining = [&](Loop corners) {
        for (std::uint32_t& corner : corners) corner = below[corner];
        solid.faces.push_back({std::move(corners), armour.lining});
    };
    add_lining(grid.front());
    add_lining({grid.back().rbegin(), grid.back().rend()});
    for (std::size_t row = 1; row < grid.size(); ++row) {
        add_lining({grid[row - 1].front(), grid[row - 1].back(), grid[row].back(), grid[row].front()});
    }
    return solid;
}

Solid slab(std::vector<glm::vec2> outline, float half_width, MaterialId material, glm::vec2 chamfer) {
    const std::size_t count = outline.size();
    const auto corner = [&](std::size_t i) {
        return glm::vec3(0.0f, outline[i % count].y, outline[i % count].x);
    };
    float winding = 0.0f;
    for (std::size_t i = 0; i < count; ++i) winding += glm::cross(corner(i), corner(i + 1)).x;
    if (winding < 0.0f) std::ranges::reverse(outline);

    Solid solid;
    std::vector<Loop> loops;
    const auto add_layer = [&](float x, float inset) {
        Loop& loop = loops.emplace_back();
        for (std::size_t i = 0; i < count; ++i) {
            const glm::vec3 inward = mitre(corner(i + count - 1), corner(i), corner(i + 1), x_axis);
            loop.push_back(solid.add({corner(i) + x_axis * x + inward * inset}));
        }
    };
    add_layer(-half_width, chamfer.y);
    if (chamfer.x > 0.0f) {
        add_layer(chamfer.x - half_width, 0.0f);
        if (chamfer.x < half_width) add_layer(half_width - chamfer.x, 0.0f);
    }
    add_layer(half_width, chamfer.y);
    join_and_cap(solid, loops, material);
    return solid;
}

Solid box(glm::vec3 centre, glm::vec3 half_size, MaterialId material) {
    const glm::vec2 half{half_size.z, half_size.y};
    return placed(slab({-half, {half.x, -half.y}, half, {-half.x, half.y}}, half_size.x, material), {centre});
}

}  // namespace swathe::forge
