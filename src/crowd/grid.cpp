#include "crowd/grid.hpp"

#include <numeric>

#include "crowd/kernels.hpp"

namespace swathe::crowd {
namespace {

// Clearing and summing the squares must not cost more than the agents do.
std::size_t most_squares(std::size_t agents) {
    return 6 * agents + 4096;
}

}  // namespace

Grid::Grid(std::size_t capacity)
    : starts_(most_squares(capacity) + 3),
      squares_(capacity),
      sorted_squares_(capacity),
      order_(capacity + widest_vector) {}

void Grid::cover(const Agents& agents, float least_pitch) {
    const Extent along_x = extent_of({agents.x.data(), agents.count});
    const Extent along_z = extent_of({agents.z.data(), agents.count});
    for (pitch_ = least_pitch;; pitch_ *= 1.25f) {
        width_ = static_cast<std::uint32_t>((along_x.high - along_x.low) / pitch_) + 4;
        depth_ = static_cast<std::uint32_t>((along_z.high - along_z.low) / pitch_) + 4;
        if (std::size_t{width_} * depth_ <= most_squares(agents.count)) break;
    }
    origin_ = glm::vec2(along_x.low, along_z.low) - 1.5f * pitch_;
}

std::span<const std::uint32_t> Grid::sort(const Agents& agents, float least_pitch) {
    count_ = 0;
    if (agents.count == 0) return {};
    cover(agents, least_pitch);

    // Removed agents go to a square past the end. Counting two places on leaves each start in place at the
    // end.
    const std::uint32_t nowhere = width_ * depth_;
    const std::span starts(starts_.data(), nowhere + 3);
    std::ranges::fill(starts, 0);
    const float per_metre = 1.0f / pitch_;
    for (std::size_t row = 0; row < agents.count; ++row) {
        const auto x = static_cast<int>((agents.x[row] - origin_.x) * per_metre);
        const auto z = static_cast<int>((agents.z[row] - origin_.y) * per_metre);
        squares_[row] = agents.id[row] == no_agent ? nowhere : z * width_ + x;
        ++starts[squares_[row] + 2];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::uint32_t row = 0; row < agents.count; ++row) {
        const std::uint32_t place = starts[squares_[row] + 1]++;
        order_[place] = row;
        sorted_squares_[place] = squares_[row];
    }
    count_ = starts[nowhere];
    return {order_.data(), count_};
}

void Grid::for_each_run(glm::vec2 from, glm::vec2 to, float margin, FunctionRef<void(Rows)> visit) const {
    if (count_ == 0) return;
    if (from.y > to.y) std::swap(from, to);
    const auto square_of = [this](float offset, std::uint32_t squares) {
        return static_cast<std::uint32_t>(std::clamp(offset / pitch_, 0.0f, static_cast<float>(squares - 1)));
    };
    const float depth = to.y - from.y;
    const std::uint32_t last_line = square_of(to.y + margin - origin_.y, depth_);
    for (std::uint32_t line = square_of(from.y - margin - origin_.y, depth_); line <= last_line; ++line) {
        const float top = origin_.y + static_cast<float>(line) * pitch_ - from.y;
        const bool level = depth < 1e-4f;
        const float enters = glm::mix(from.x, to.x, level ? 0.0f : saturate((top - margin) / depth));
        const float leaves = glm::mix(from.x, to.x, level ? 1.0f : saturate((top + pitch_ + margin) / depth));
        const std::uint32_t first = square_of(std::min(enters, leaves) - margin - origin_.x, width_);
        const std::uint32_t last = square_of(std::max(enters, leaves) + margin - origin_.x, width_);
        visit({starts_[line * width_ + first], starts_[line * width_ + last + 1]});
    }
}

}  // namespace swathe::crowd
