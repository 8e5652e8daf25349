#include "crowd/footing.hpp"

namespace swathe::crowd {
namespace {

constexpr float half_cell = 0.5f * cell_size;
constexpr float longest_stride = 0.49f;  // m; any more could skip a cell
constexpr float leap_heading = 0.3f;     // an agent that faces a ledge less than this is not jostled off it
constexpr float falling_push = 0.05f;    // m in a step, so that it clears the wall in an arc
constexpr float slope_grip = 0.35f;      // m that the floor may fall away in one step without a fall

struct Walker {
    CellId cell;
    glm::vec2 at;
    glm::vec2 urge;  // the way that it means to go, or is thrown
    float clearance;
};

glm::vec2 centre_on_map(const WalkField& field, const Cell& cell) {
    const glm::vec3 centre = field.centre(cell);
    return {centre.x, centre.z};
}

void stride(const WalkField& field, Walker& walker, glm::vec2 motion) {
    for (const int axis : {0, 1}) {
        const Cell& cell = field[walker.cell];
        const float centre = centre_on_map(field, cell)[axis];
        const float offset = walker.at[axis] + motion[axis] - centre;
        const auto side = static_cast<Side>(2 * axis + (offset > 0.0f));
        const float outward = std::copysign(1.0f, offset);
        walker.at[axis] += motion[axis];
        if (std::abs(offset) <= half_cell) continue;
        const bool leaps = cell.link(side) == Link::drop && walker.urge[axis] * outward > leap_heading;
        if (cell.link(side) == Link::walk || leaps) {
            walker.cell = cell.neighbours[side];
        } else {
            walker.at[axis] = centre + outward * (half_cell - 0.001f);
        }
    }
}

// The radius is less than a cell, so only this cell's own sides and corners can touch.
glm::vec2 clear_of_walls(const WalkField& field, const Walker& walker) {
    const Cell& cell = field[walker.cell];
    const glm::vec2 centre = centre_on_map(field, cell);
    glm::vec2 offset = walker.at - centre;
    for (const Side along_x : {west, east}) {
        for (const Side along_z : {north, south}) {
            if ((cell.corners & Cell::corner_bit(along_x, along_z)) == 0) continue;
            const glm::vec2 corner{along_x == east ? half_cell : -half_cell,
                                   along_z == south ? half_cell : -half_cell};
            const float distance = glm::distance(offset, corner);
            if (distance >= walker.clearance) continue;
            offset = corner + walker.clearance *
                                  (distance > 1e-4f ? (offset - corner) / distance : glm::normalize(-corner));
        }
    }
    for (const int axis : {0, 1}) {
        const float low = cell.walled(sides[2 * axis]) ? walker.clearance - half_cell : -half_cell;
        const float high = cell.walled(sides[2 * axis + 1]) ? half_cell - walker.clearance : half_cell;
        offset[axis] = low < high ? std::clamp(offset[axis], low, high) : 0.0f;
    }
    return centre + offset;
}

void walk_with_care(Agents& agents, const WalkField& field, const CrowdTuning& tuning, std::size_t row) {
    // Two agents pressed into one corner must not land on the same point, or nothing would part them.
    const float own_margin = static_cast<float>(agents.id[row] % 64) * 1e-4f;
    Walker walker{agents.cell[row],
                  {agents.last_x[row], agents.last_z[row]},
                  {agents.heading_x[row] + agents.knock_x[row], agents.heading_z[row] + agents.knock_z[row]},
                  tuning.radius + own_margin};
    const glm::vec2 motion = glm::vec2(agents.x[row], agents.z[row]) - walker.at;
    const int strides =
        1 + static_cast<int>(std::max(std::abs(motion.x), std::abs(motion.y)) / longest_stride);
    for (int i = 0; i < strides; ++i) stride(field, walker, motion / static_cast<float>(strides));

    glm::vec2 push = clear_of_walls(field, walker) - walker.at;
    if (agents.y[row] > field[walker.cell].height + 2.0f * slope_grip)
        push = glm::clamp(push, -falling_push, falling_push);
    agents.cell[row] = walker.cell;
    agents.x[row] = walker.at.x + push.x;
    agents.z[row] = walker.at.y + push.y;
}

// A short step that is far from any wall needs no branch that is hard to predict.
bool walk_in_the_open(Agents& agents, const WalkField& field, std::size_t row) {
    const CellId from = agents.cell[row];
    const Cell& first = field[from];
    const glm::vec2 offset = glm::vec2(agents.x[row], agents.z[row]) - centre_on_map(field, first);
    if (!first.open() || std::max(std::abs(offset.x), std::abs(offset.y)) >= 3.0f * half_cell) return false;

    const auto cross = [&field](CellId id, Side low, float distance) {
        const CellId crosses = CellId{0} - CellId{std::abs(distance) > half_cell};
        return (field[id].neighbours[low + (distance > 0.0f)] & crosses) | (id & ~crosses);
    };
    const CellId second = cross(from, west, offset.x);
    if (!field[second].open()) return false;
    const CellId third = cross(second, north, offset.y);
    if (!field[third].open()) return false;
    agents.cell[row] = third;
    return true;
}

void follow_floor(Agents& agents, const WalkField& field, float gravity, float seconds, std::size_t row) {
    const float floor = field.height_at(field[agents.cell[row]], agents.x[row], agents.z[row]);
    const float y = agents.y[row];
    agents.y[row] = floor;
    if (y > floor + slope_grip || agents.fall[row] > 0.0f) {
        const float fall = agents.fall[row] + gravity * seconds;
        agents.y[row] = std::max(y - fall * seconds, floor);
        agents.fall[row] = agents.y[row] > floor ? fall : 0.0f;
    }
}

// Walks those who are on plain ground, and lists the rest. Returns how many it listed.
std::size_t walk_the_plains(Agents& agents, const WalkField& field, Range rows,
                            std::span<std::uint32_t> rest) {
    const glm::vec2 origin = field.origin();
    std::size_t listed = 0;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const CellId cell = agents.cell[row];
        const Plain plain = field.plain(cell);
        const int x = plain.steps_to_x(static_cast<int>((agents.x[row] - origin.x) * (1.0f / cell_size)));
        const int z = plain.steps_to_z(static_cast<int>((agents.z[row] - origin.y) * (1.0f / cell_size)));
        const float moved2 =
            square(agents.x[row] - agents.last_x[row]) + square(agents.z[row] - agents.last_z[row]);
        const unsigned easy = unsigned{bool{plain}} & unsigned{x * x + z * z <= 2} & unsigned{moved2 < 1.0f} &
                              unsigned{agents.fall[row] == 0.0f};
        agents.cell[row] = cell + easy * (z * tile_cells + x);
        rest[listed] = static_cast<std::uint32_t>(row);
        listed += 1 - easy;
        __builtin_prefetch(&field[cell * (1 - easy)]);
    }
    return listed;
}

}  // namespace

void keep_footing(Agents& agents, const WalkField& field, const CrowdTuning& tuning, float seconds,
                  Range rows) {
    // In batches, so that the cells of the listed rows reach the cache while the others are walked.
    std::array<std::uint32_t, 128> rest{};
    for (std::size_t begin = rows.begin; begin < rows.end; begin += rest.size()) {
        const std::size_t listed =
            walk_the_plains(agents, field, {begin, std::min(begin + rest.size(), rows.end)}, rest);
        for (const std::uint32_t row : std::span(rest).first(listed)) {
            if (!walk_in_the_open(agents, field, row)) walk_with_care(agents, field, tuning, row);
            follow_floor(agents, field, tuning.gravity, seconds, row);
        }
    }
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const float forward = (agents.x[row] - agents.last_x[row]) * agents.heading_x[row] +
                              (agents.z[row] - agents.last_z[row]) * agents.heading_z[row];
        agents.travel[row] += std::max(forward, 0.0f);
    }
}

}  // namespace swathe::crowd
