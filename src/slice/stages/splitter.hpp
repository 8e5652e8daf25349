#pragma once

#include "core/reserve.hpp"
#include "slice/stages/lips.hpp"
#include "slice/stages/parts.hpp"

namespace swathe::slice {

// Stage 6: splits the triangles along the sections that are cut, and each crossed patch into its connected
// parts.
class Splitter {
public:
    struct Given {
        const Job& job;
        const Sides& sides;
        const Contour& contour;
        const Reach& reach;
        const Lips& lips;
    };

    void reserve(std::size_t count) {
        reserve_each(count, faces_, between_, made_, label_at_, connected_, copy_of_, to_copy_);
    }
    // Starts `parts` afresh.
    void split(const Given& given, Parts& parts);

private:
    struct Corner {
        // Twice the vertex, plus one on an upper lip. Vertices count within the patch, and on into
        // `between_`.
        std::uint32_t key;
        std::uint32_t point;
    };
    struct Face {
        std::array<Corner, 3> corners;
        Side side;
        std::uint64_t lip;        // as in Part
        std::uint32_t label = 0;  // the same for all that are connected
    };
    // The vertex last made for a node. The next triangle shares it, unless there is a seam.
    struct Made {
        std::uint32_t low = none, high = none, vertex = 0;
    };

    [[nodiscard]] bool split_triangle(const Given& given, const Patch& patch, std::size_t first_index);
    [[nodiscard]] std::uint32_t vertex_between(const Given& given, const Patch& patch, std::uint32_t node,
                                               std::uint32_t low, std::uint32_t high);
    [[nodiscard]] float lean() const;
    void connect_faces();
    void add_part(const Given& given, const Patch& patch, std::uint32_t label, Parts& parts);
    void add_parts(const Given& given, const Patch& patch, Parts& parts);

    std::vector<Face> faces_;
    std::vector<mesh::Vertex> between_;
    std::vector<Made> made_;
    std::vector<std::uint32_t>
        label_at_;  // by point; counted from 1 through the whole cut, so it needs no clearing
    std::uint32_t labels_before_ = 0, label_count_ = 0;  // before this patch, and in it
    DisjointSets connected_;
    std::vector<std::uint32_t> copy_of_;
    std::vector<Corner> to_copy_;
};

}  // namespace swathe::slice
