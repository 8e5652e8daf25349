#pragma once

#include <span>
#include <vector>

#include "mesh/model.hpp"

namespace swathe::mesh {

// The skinning pose of every frame of every clip, in one table. Hit tests and the GPU read the same
// table, so a bullet meets what the player sees.
class BakedPoses {
public:
    explicit BakedPoses(const Model& model);

    // A row of the table, with a fraction toward the next. Loops wrap; other clips hold their end.
    [[nodiscard]] float frame_at(std::size_t clip, float seconds) const;
    [[nodiscard]] std::span<const Transform> pose(float frame) const;
    [[nodiscard]] std::span<const Transform> table() const { return table_; }
    [[nodiscard]] std::size_t joint_count() const { return joint_count_; }

private:
    struct Rows {
        float first, steps, seconds;
        bool loops;
    };

    std::size_t joint_count_;
    std::vector<Rows> clips_;
    std::vector<Transform> table_;
};

}  // namespace swathe::mesh
