#pragma once

#include <array>
#include <span>

#include "core/function_ref.hpp"
#include "render/scenery/level_mesh.hpp"
#include "render/scenery/occluders.hpp"

namespace swathe::render {

// A level's triangles, sorted by the square of ground that they stand on, then by material, and then from
// large pieces to small. So what is worth drawing of one material in one square is a single run of indices.
class Chunks {
public:
    struct Run {
        std::uint32_t first_index, index_count;
        std::uint16_t material;
        float distance;
    };
    struct Viewer {
        glm::mat4 view_projection;
        glm::vec3 eye;
        float pixels_at_one_metre;
        bool skips_hidden;  // whether to spend time finding what near walls hide
    };

    // Sorts the mesh's indices. Squares are smaller in `play`.
    Chunks(LevelMesh& mesh, const Bounds& play);

    // From near to far.
    void find_seen(const Viewer& viewer, FunctionRef<void(const Run&)> found);
    // What may throw a shadow into a map with texels of that size.
    void find_casters(const glm::mat4& sun_view, float texel, FunctionRef<void(const Run&)> found) const;

private:
    static constexpr int grades = 7;  // each of pieces half as wide as the last

    struct Chunk {
        Bounds bounds;
        std::uint32_t first_index = 0;
        std::array<std::uint32_t, grades> index_counts{};  // of that grade and all larger
        std::uint16_t material = 0;
    };
    struct Square {
        Bounds bounds;
        std::uint32_t first_chunk = 0, chunk_count = 0, first_wall = 0, wall_count = 0;
    };

    void add_square(const LevelMesh& mesh, std::span<const std::uint64_t> tickets,
                    std::vector<std::uint32_t>& sorted);
    [[nodiscard]] std::span<const Chunk> chunks_of(const Square& square) const {
        return std::span(chunks_).subspan(square.first_chunk, square.chunk_count);
    }
    [[nodiscard]] std::uint32_t worth_drawing(const Chunk& chunk, float pixel) const;

    std::vector<Traits> traits_;
    Bounds play_;
    std::vector<Square> squares_;
    std::vector<Chunk> chunks_;
    std::vector<Triangle> walls_;  // those large enough to be worth drawing as occluders
    std::vector<std::pair<float, std::uint32_t>> in_sight_;
    Occluders occluders_;
};

}  // namespace swathe::render
