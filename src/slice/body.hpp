#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "mesh/mesh.hpp"

namespace swathe::slice {

inline constexpr std::size_t most_bones = 256;

// A set of bones.
class BoneSet {
public:
    void add(std::size_t bone) { words_[bone / 64] |= std::uint64_t{1} << (bone % 64); }
    [[nodiscard]] bool has(std::size_t bone) const { return ((words_[bone / 64] >> (bone % 64)) & 1U) != 0; }
    [[nodiscard]] bool meets(const BoneSet& other) const {
        return ((words_[0] & other.words_[0]) | (words_[1] & other.words_[1]) |
                (words_[2] & other.words_[2]) | (words_[3] & other.words_[3])) != 0;
    }
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + static_cast<std::size_t>(std::countr_zero(bits)));
        }
    }

private:
    std::array<std::uint64_t, most_bones / 64> words_{};
};

// A few dozen connected triangles with vertices of their own. A cut moves most patches without looking
// inside.
struct Patch {
    std::uint32_t first_vertex = 0, vertex_count = 0;
    std::uint32_t first_index = 0, index_count = 0;
    std::uint32_t shell = 0;  // the connected surface that it came from, numbered from the largest
    float area = 0.0f;        // in the bind pose
    Bounds bounds;            // likewise
    BoneSet bones;            // all that influence it
};

// Two patches of different shells, one of which sits on the other: a plate on a limb, an eye in a head.
struct Tie {
    std::uint32_t a = 0, b = 0;  // the host, and what sits on it
    float reach = 0.0f;  // what is left of them stays tied while its bounds are no further apart than this
};

// A mesh made ready for cutting. Pieces are bodies too, so they can be cut again at once.
struct Body {
    mesh::Mesh mesh;                    // ready to draw
    std::vector<std::uint32_t> points;  // for each vertex; those that only a seam or a crease parts share one
    std::uint32_t point_count = 0;
    std::vector<Patch> patches;
    std::vector<Tie> ties;
    std::vector<Bounds> bone_bounds;  // in the bind pose, of the triangles that each bone influences

    // Empties it, and keeps its memory.
    void clear();
    // Takes what has been added to the mesh since the last patch as a new one.
    void close_patch(std::uint32_t shell);
    // Call once all patches are in.
    void bound_bones();
};

// Does the slow work, once for each model. Weights are normalised, and triangles with a repeated or
// non-finite corner are dropped.
// `parents`, with -1 for a root, helps to tell what a loose part such as a prop belongs to.
[[nodiscard]] Body prepare(const mesh::Mesh& mesh, std::span<const int> parents = {});

}  // namespace swathe::slice
