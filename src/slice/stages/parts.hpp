#pragma once

#include "core/reserve.hpp"
#include "slice/stages/job.hpp"
#include "slice/stages/sides.hpp"

namespace swathe::slice {

// A patch of one of the pieces to be: one of the body's as it was, or one that the cut made.
struct Part {
    enum class Kind : std::uint8_t { whole, split, cap };

    std::uint32_t patch = 0;  // of the body if it is whole, and otherwise of Parts::made
    Kind kind = Kind::whole;
    Side side = below;
    float lean = 0.0f;  // of a whole one: the share of its triangles that is above, less the share below
    // A bit for each section, by its number modulo 64, that it lies along the upper or the lower lip of.
    std::uint64_t upper_lips = 0, lower_lips = 0;
};

struct Parts {
    std::vector<Part> all;
    std::vector<std::uint32_t>
        first_from;  // for each of the body's patches and one more: where its parts start
    Body made;

    void reserve(std::size_t count) {
        reserve_each(count, all, first_from, made.mesh.vertices, made.points, made.patches);
        made.mesh.indices.reserve(3 * count);
    }
    [[nodiscard]] const Body& home(const Body& body, const Part& part) const {
        return part.kind == Part::Kind::whole ? body : made;
    }
    [[nodiscard]] const Patch& patch(const Body& body, const Part& part) const {
        return home(body, part).patches[part.patch];
    }
};

}  // namespace swathe::slice
