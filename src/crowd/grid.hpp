#pragma once

#include <span>

#include "core/function_ref.hpp"
#include "crowd/agents.hpp"

namespace swathe::crowd {

struct Rows {
    std::uint32_t begin = 0, end = 0;
};

// A uniform grid over wherever the agents are. Once their rows are in its order, any run of squares along x
// is one run of rows.
class Grid {
public:
    explicit Grid(std::size_t capacity);

    // A counting sort, which leaves out removed agents. Returns the old row of each new row.
    std::span<const std::uint32_t> sort(const Agents& agents, float least_pitch);

    [[nodiscard]] std::size_t count() const { return count_; }
    // Ascending runs that hold every agent within one pitch of any of these rows.
    [[nodiscard]] std::array<Rows, 3> around(std::size_t first, std::size_t last) const {
        std::array<Rows, 3> runs{};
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
    void cover(const Agents& agents, float least_pitch);

    glm::vec2 origin_{0.0f};
    float pitch_ = 1.0f;
    std::uint32_t width_ = 0, depth_ = 0;  // squares, with an empty border all round
    std::size_t count_ = 0;
    std::vector<std::uint32_t> starts_;  // the first row of each square
    std::vector<std::uint32_t> squares_, sorted_squares_, order_;
};

}  // namespace swathe::crowd
