#include "crowd/grid.hpp"

#include <ranges>

#include "crowd/kernels.hpp"

namespace swathe::crowd {
namespace {

constexpr std::size_t batch_rows = 512;
constexpr std::size_t band_squares = 8192;  // their counts fit the nearest cache
constexpr std::uint32_t no_square = ~std::uint32_t{0};

// Clearing and summing the squares must not cost more than the agents do.
std::size_t most_squares(std::size_t agents) {
    return 6 * agents + 4096;
}

}  // namespace

Grid::Grid(std::size_t capacity)
    : starts_(most_squares(capacity) + 1),
      squares_(capacity),
      sorted_squares_(capacity),
      order_(capacity),
      batches_(capacity / batch_rows + 1) {}

void Grid::cover(const Agents& agents, float least_pitch) {
    const Extent along_x = extent_of({agents.aim_x.data(), agents.count});
    const Extent along_z = extent_of({agents.aim_z.data(), agents.count});
    for (pitch_ = least_pitch;; pitch_ *= 1.25f) {
        width_ = static_cast<std::uint32_t>((along_x.high - along_x.low) / pitch_) + 4;
        depth_ = static_cast<std::uint32_t>((along_z.high - along_z.low) / pitch_) + 4;
        if (std::size_t{width_} * depth_ <= most_squares(agents.count)) break;
    }
    origin_ = glm::vec2(along_x.low, along_z.low) - 1.5f * pitch_;
}

Grid::Batch Grid::find_squares(const Agents& agents, Rows rows) {
    // Copies, so that the compiler knows that the loop cannot change them, and makes vectors of it.
    const glm::vec2 origin = origin_;
    const float per_metre = 1.0f / pitch_;
    const std::uint32_t width = width_;
    std::uint32_t lowest = no_square;
    std::int32_t highest = 0;
    std::uint32_t alive = 0;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const auto x = static_cast<int>((agents.aim_x[row] - origin.x) * per_metre);
        const auto z = static_cast<int>((agents.aim_z[row] - origin.y) * per_metre);
        const std::uint32_t removed = agents.id[row] == no_agent;
        const std::uint32_t square = (z * width + x) | (removed * no_square);
        squares_[row] = square;
        lowest = std::min(lowest, square);
        highest = std::max(highest, static_cast<std::int32_t>(square));
        alive += 1 - removed;
    }
    return {rows, lowest, static_cast<std::uint32_t>(highest), alive};
}

// Sorts the agents in one stretch of squares, and writes nothing that another stretch does.
void Grid::sort_band(std::span<const Batch> batches, std::uint32_t first, std::uint32_t end) {
    std::fill(&starts_[first], &starts_[end], 0);
    std::uint32_t before = 0;
    for (const Batch batch : batches) {
        if (batch.highest < first) before += batch.alive;
        if (batch.highest < first || batch.lowest >= end) continue;
        for (std::size_t row = batch.rows.begin; row < batch.rows.end; ++row) {
            const std::uint32_t square = squares_[row];
            before += square < first;
            if (square - first < end - first) ++starts_[square];
        }
    }
    for (std::size_t square = first; square < end; ++square) starts_[square] = before += starts_[square];
    // Those are the squares' ends. Filling each from the back leaves its start.
    for (const Batch batch : std::views::reverse(batches)) {
        if (batch.highest < first || batch.lowest >= end) continue;
        for (std::uint32_t row = batch.rows.end; row-- > batch.rows.begin;) {
            const std::uint32_t square = squares_[row];
            if (square - first >= end - first) continue;
            const std::uint32_t place = --starts_[square];
            order_[place] = row;
            sorted_squares_[place] = square;
        }
    }
}

std::span<const std::uint32_t> Grid::sort(const Agents& agents, float least_pitch, Workers& workers) {
    count_ = 0;
    if (agents.count == 0) return {};
    cover(agents, least_pitch);
    const auto narrow = [](std::size_t value) { return static_cast<std::uint32_t>(value); };
    workers.for_each_range(agents.count, 8 * batch_rows, [&](std::size_t begin, std::size_t end) {
        for (; begin < end; begin += batch_rows)
            batches_[begin / batch_rows] =
                find_squares(agents, {narrow(begin), narrow(std::min(begin + batch_rows, end))});
    });
    const std::span batches(batches_.data(), (agents.count - 1) / batch_rows + 1);
    const std::size_t squares = std::size_t{width_} * depth_;
    workers.for_each_range(squares, band_squares, [&](std::size_t first, std::size_t end) {
        sort_band(batches, narrow(first), narrow(end));
    });
    for (const Batch& batch : batches) count_ += batch.alive;
    starts_[squares] = narrow(count_);
    return order();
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
