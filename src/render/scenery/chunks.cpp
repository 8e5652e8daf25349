#include "render/scenery/chunks.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <numeric>

#include "core/disjoint_sets.hpp"

namespace swathe::render {
namespace {

constexpr float largest_graded = 16.0f;  // m; a wider piece is always drawn

float distance_to(const Bounds& box, glm::vec3 point) {
    return glm::distance(point, glm::clamp(point, box.min, box.max));
}

// The four sides of what a matrix shows.
class Sides {
public:
    explicit Sides(const glm::mat4& matrix) {
        const glm::vec4 w = glm::row(matrix, 3);
        planes_ = {w + glm::row(matrix, 0), w - glm::row(matrix, 0), w + glm::row(matrix, 1),
                   w - glm::row(matrix, 1)};
    }
    [[nodiscard]] bool touch(const Bounds& box) const {
        return std::ranges::all_of(planes_, [&](glm::vec4 plane) {
            const glm::vec3 furthest = glm::max(glm::vec3(plane) * box.min, glm::vec3(plane) * box.max);
            return furthest.x + furthest.y + furthest.z + plane.w >= 0.0f;
        });
    }

private:
    std::array<glm::vec4, 4> planes_{};
};

// For each triangle, the area of all that it shares corners with.
std::vector<float> piece_areas(const LevelMesh& mesh) {
    DisjointSets pieces;
    pieces.reset(mesh.vertices.size());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        pieces.join(pieces.join(mesh.indices[i], mesh.indices[i + 1]), mesh.indices[i + 2]);
    std::vector<float> sums(mesh.vertices.size());
    std::vector<float> areas(mesh.indices.size() / 3);
    for (std::size_t i = 0; i < areas.size(); ++i)
        sums[pieces.find(mesh.indices[3 * i])] += mesh.triangle(i).area();
    for (std::size_t i = 0; i < areas.size(); ++i) areas[i] = sums[pieces.find(mesh.indices[3 * i])];
    return areas;
}

// Two grids: a fine one over the part that is played in, and a coarse one over everything.
class Squares {
public:
    Squares(const Bounds& play, const Bounds& whole)
        : play_(play), grids_{grid_over(play, 48.0f), grid_over(whole, 240.0f)} {}

    static constexpr std::uint32_t most_across = 64;
    static constexpr std::uint32_t count = 2 * most_across * most_across;

    [[nodiscard]] std::uint32_t at(glm::vec3 point) const {
        const std::uint32_t grid = play_.contains({point.x, play_.min.y, point.z}) ? 0 : 1;
        const glm::uvec3 cell(
            glm::clamp((point - grids_[grid].corner) * grids_[grid].per_metre, 0.0f, most_across - 1.0f));
        return (grid * most_across + cell.z) * most_across + cell.x;
    }

private:
    struct Grid {
        glm::vec3 corner;
        float per_metre;
    };
    static Grid grid_over(const Bounds& box, float least_side) {
        const glm::vec3 size = box.max - box.min;
        return {box.min, 1.0f / std::max({least_side, size.x / most_across, size.z / most_across})};
    }

    Bounds play_;
    std::array<Grid, 2> grids_;
};

}  // namespace

Chunks::Chunks(LevelMesh& mesh, const Bounds& play) : traits_(mesh.traits), play_(play) {
    const Squares squares(play, mesh.bounds);
    const std::vector<float> areas = piece_areas(mesh);
    std::vector<std::uint16_t> square_of(areas.size());
    std::vector<std::uint32_t> ends(Squares::count + 1);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        square_of[i] = static_cast<std::uint16_t>(squares.at(mesh.triangle(i).bounds().centre()));
        ++ends[square_of[i] + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());

    // A ticket is a triangle's material, its grade and its number.
    std::vector<std::uint64_t> tickets(areas.size());
    for (std::size_t i = 0; i < areas.size(); ++i) {
        std::uint64_t grade = 0;
        for (float least = square(largest_graded); grade + 1 < grades && areas[i] < least; least *= 0.25f)
            ++grade;
        tickets[ends[square_of[i]]++] =
            std::uint64_t{mesh.materials[mesh.indices[3 * i]]} << 40U | grade << 32U | i;
    }
    std::vector<std::uint32_t> sorted;
    sorted.reserve(mesh.indices.size());
    std::uint32_t first = 0;
    for (const std::uint32_t end : ends) {
        const auto own = std::span(tickets).subspan(first, end - first);
        first = end;
        std::ranges::stable_sort(own);
        if (!own.empty()) add_square(mesh, own, sorted);
    }
    mesh.indices = std::move(sorted);
    in_sight_.reserve(squares_.size());
}

void Chunks::add_square(const LevelMesh& mesh, std::span<const std::uint64_t> tickets,
                        std::vector<std::uint32_t>& sorted) {
    constexpr float least_wall = 8.0f;  // m^2
    Square& own = squares_.emplace_back(Square{.first_chunk = static_cast<std::uint32_t>(chunks_.size()),
                                               .first_wall = static_cast<std::uint32_t>(walls_.size())});
    for (const std::uint64_t ticket : tickets) {
        const auto material = static_cast<std::uint16_t>(ticket >> 40U);
        const std::size_t number = ticket & 0xffffffffU;
        if (own.chunk_count == 0 || chunks_.back().material != material) {
            chunks_.push_back(
                {.first_index = static_cast<std::uint32_t>(sorted.size()), .material = material});
            ++own.chunk_count;
        }
        Chunk& chunk = chunks_.back();
        const Triangle triangle = mesh.triangle(number);
        for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c}) chunk.bounds.add(corner);
        chunk.index_counts[ticket >> 32U & 0xffU] += 3;
        for (std::size_t corner = 0; corner < 3; ++corner)
            sorted.push_back(mesh.indices[3 * number + corner]);
        if (traits_[material].hides() && play_.overlaps(triangle.bounds()) && triangle.area() > least_wall)
            walls_.push_back(triangle);
    }
    own.wall_count = static_cast<std::uint32_t>(walls_.size()) - own.first_wall;
    for (Chunk& chunk : std::span(chunks_).last(own.chunk_count)) {
        std::partial_sum(chunk.index_counts.begin(), chunk.index_counts.end(), chunk.index_counts.begin());
        own.bounds.add(chunk.bounds.min);
        own.bounds.add(chunk.bounds.max);
    }
}

std::uint32_t Chunks::worth_drawing(const Chunk& chunk, float pixel) const {
    const float least = traits_[chunk.material].least_pixels() * pixel;
    std::size_t grade = 0;
    for (float widest = largest_graded; grade + 1 < grades && widest >= least; widest *= 0.5f) ++grade;
    return chunk.index_counts[grade];
}

void Chunks::find_seen(const Viewer& viewer, FunctionRef<void(const Run&)> found) {
    constexpr float furthest_occluder = 300.0f;  // m
    const Sides sides(viewer.view_projection);
    in_sight_.clear();
    for (std::uint32_t i = 0; i < squares_.size(); ++i) {
        if (sides.touch(squares_[i].bounds))
            in_sight_.emplace_back(distance_to(squares_[i].bounds, viewer.eye), i);
    }
    std::ranges::sort(in_sight_);
    if (viewer.skips_hidden) occluders_.begin(viewer.view_projection);
    const auto is_hidden = [&](const Bounds& box) { return viewer.skips_hidden && occluders_.hide(box); };
    for (const auto& [near, number] : in_sight_) {
        const Square& own = squares_[number];
        if (is_hidden(own.bounds)) continue;
        if (viewer.skips_hidden && near < furthest_occluder) {
            for (const Triangle& wall : std::span(walls_).subspan(own.first_wall, own.wall_count))
                occluders_.add(wall);
        }
        for (const Chunk& chunk : chunks_of(own)) {
            const float distance = distance_to(chunk.bounds, viewer.eye);
            const std::uint32_t indices = worth_drawing(chunk, distance / viewer.pixels_at_one_metre);
            if (indices > 0 && sides.touch(chunk.bounds) && !is_hidden(chunk.bounds))
                found({chunk.first_index, indices, chunk.material, distance});
        }
    }
}

void Chunks::find_casters(const glm::mat4& sun_view, float texel, FunctionRef<void(const Run&)> found) const {
    const Sides sides(sun_view);
    for (const Square& own : squares_) {
        if (!sides.touch(own.bounds)) continue;
        for (const Chunk& chunk : chunks_of(own)) {
            const std::uint32_t indices = worth_drawing(chunk, texel);
            if (indices > 0 && sides.touch(chunk.bounds))
                found({chunk.first_index, indices, chunk.material, 0.0f});
        }
    }
}

}  // namespace swathe::render
