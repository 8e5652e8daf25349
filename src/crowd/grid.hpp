#pragma once

#include <span>

#include "core/function_ref.hpp"
#include "crowd/agents.hpp"
#include "crowd/workers.hpp"

namespace swathe::crowd {

struct Rows {
    std::uint32_t begin = 0, end = 0;
};

// A uniform grid over wherever the agents are. Once their rows are in its order, any run of squares along x
// is one run of rows.
class Grid {
public:
    explicit Grid(std::size_t capacity);

    // A stable counting sort of the aims, which leaves out removed agents. Returns the old row of each new
    // row.
    std::span<const std::uint32_t> sort(const Agents& agents, float least_pitch, Workers& workers);

    [[nodiscard]] std::size_t count() const { return count_; }
    // What the last sort returned.
    [[nodiscard]] std::span<const std::uint32_t> order() const { return {order_.data(), count_}; }
    // Ascending runs that hold every agent that was within one pitch of any of these rows when it was sorted.
    // A row that is newer than the sort has no neighbours.
    [[nodiscard]] std::array<Rows, 3> around(std::size_t first, std::size_t rows) const {
        std::array<Rows, 3> runs{};
        if (first >= count_) return runs;
        const std::size_t last = std::min(first + rows, count_) - 1;
        std::uint32_t done = 0;
        for (std::uint32_t line = 0; line < 3; ++line) {
            const std::uint32_t shift = (line - 1) * width_;  // wraps round for the line above
            runs[line] = {std::max(done, starts_[sorted_squares_[first] + shift - 1]),
                          starts_[sorted_squares_[last] + shift + 2]};
            done = runs[line].end;
        }
        return runs;
    }
    // Runs that hold every agent that was within `margin` of the segment, on the map, when it was sorted.
    void for_each_run(glm::vec2 from, glm::vec2 to, float margin, FunctionRef<void(Rows)> visit) const;

private:
    // Some rows, and the squares that they lie between. Rows are nearly in order already, so that is few.
    struct Batch {
        Rows rows;
        std::uint32_t lowest, highest, alive;
    };

    void cover(const Agents& agents, float least_pitch);
    [[nodiscard]] Batch find_squares(const Agents& agents, Rows rows);
    void sort_band(std::span<const Batch> batches, std::uint32_t first, std::uint32_t end);

    glm::vec2 origin_{0.0f};
    float pitch_ = 1.0f;
    std::uint32_t width_ = 0, depth_ = 0;  // squares, with an empty border all round
    std::size_t count_ = 0;
    std::vector<std::uint32_t> starts_;  // the first row of each square
    std::vector<std::uint32_t> squares_, sorted_squares_, order_;
    std::vector<Batch> batches_;
};

}  // namespace swathe::crowd
