#include "crowd/footing.hpp"

#include <utility>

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
    float y;
    glm::vec2 urge;  // the way that it means to go, or is thrown
    float clearance;
    bool climbs;
    bool aloft;  // climbing or falling
};

glm::vec2 centre_on_map(const WalkField& field, const Cell& cell) {
    const glm::vec3 centre = field.centre(cell);
    return {centre.x, centre.z};
}

// A walker's cell, with the links that it has at the height of the feet. Up there a ledge may be in reach,
// and the side of a deck is a wall.
Cell cell_of(const WalkField& field, const Walker& walker) {
    constexpr float mantle = 0.1f;  // m below a lip from which it gets over
    Cell cell = field[walker.cell];
    if (!walker.aloft) return cell;
    for (const Side side : sides) {
        const WalkField::Column column = field.column_beside(cell, side);
        const CellId linked = cell.walled(side) ? no_cell : cell.neighbours[side];
        const Link link = cell.link(side);
        cell.set_link(side, no_cell, Link::none);
        for (CellId id = column.begin; id < column.end; ++id) {
            if (walker.y + crawl_room - mantle > field[id].ceiling()) continue;
            if (id == linked) {
                cell.set_link(side, id, link);
            } else if (walker.climbs &&
                       lip_between(cell, side, field[id]).value_or(1e9f) <= walker.y + mantle) {
                cell.set_link(side, id, Link::walk);
                cell.corners = 0;
            }
        }
    }
    return cell;
}

// Nothing else holds back those on a ledge, who would go on dropping into a pack until it was crushed.
// Heights are being written in this pass, so whoever stands just past the edge is taken to be below it.
bool has_room_to_land(const Step& step, std::size_t row, int axis, float edge, float outward) {
    constexpr float standing = 2.0f;  // m/s
    const Scratch& scratch = step.scratch;
    if (step.agents.knock_x[row] != 0.0f || step.agents.knock_z[row] != 0.0f) return true;  // it has no say
    glm::vec2 landing{scratch.parted_x[row], scratch.parted_z[row]};
    landing[axis] = edge + outward * step.tuning.radius;
    int in_the_way = 0;
    for (const Rows run : step.grid.around(row, 1)) {
        for (std::size_t other = run.begin; other < run.end; ++other) {
            const glm::vec2 at{scratch.moved_x[other], scratch.moved_z[other]};
            in_the_way += (at[axis] - edge) * outward > 0.75f * step.tuning.radius &&
                          step.agents.pace[other] < standing &&
                          glm::distance(at, landing) < 2.5f * step.tuning.radius;
        }
    }
    return in_the_way < 2;
}

void stride(const Step& step, std::size_t row, Walker& walker, glm::vec2 motion) {
    const WalkField& field = step.field;
    for (const int axis : {0, 1}) {
        const float centre = centre_on_map(field, field[walker.cell])[axis];
        const float offset = walker.at[axis] + motion[axis] - centre;
        const auto side = static_cast<Side>(2 * axis + (offset > 0.0f));
        const float outward = std::copysign(1.0f, offset);
        if (std::abs(offset) <= half_cell) {
            walker.at[axis] += motion[axis];
            continue;
        }
        const Cell cell = cell_of(field, walker);
        const bool leaps =
            cell.link(side) == Link::drop && walker.urge[axis] * outward > leap_heading &&
            (walker.aloft || has_room_to_land(step, row, axis, centre + outward * half_cell, outward));
        if (cell.link(side) == Link::walk || leaps) {
            walker.cell = cell.neighbours[side];
            walker.at[axis] += motion[axis];
        } else {
            walker.at[axis] = centre + outward * (half_cell - 0.001f);
        }
    }
}

// The radius is less than a cell, so only this cell's own sides and corners can touch.
glm::vec2 clear_of_walls(const WalkField& field, const Walker& walker) {
    const Cell cell = cell_of(field, walker);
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

void walk_with_care(const Step& step, std::size_t row, glm::vec2 to) {
    Agents& agents = step.agents;
    const WalkField& field = step.field;
    // Two agents pressed into one corner must not land on the same point, or nothing would part them.
    const float own_margin = static_cast<float>(agents.id[row] % 64) * 1e-4f;
    Walker walker{agents.cell[row],
                  {agents.aim_x[row], agents.aim_z[row]},
                  agents.aim_y[row],
                  {agents.heading_x[row] + agents.knock_x[row], agents.heading_z[row] + agents.knock_z[row]},
                  step.tuning.radius + own_margin,
                  agents.climbs(row),
                  agents.climbs(row) || agents.fall[row] > unsettled};
    const glm::vec2 motion = to - walker.at;
    const float furthest = std::max(std::abs(motion.x), std::abs(motion.y));
    const int strides = 1 + static_cast<int>(furthest / longest_stride);
    for (int i = 0; i < strides; ++i) stride(step, row, walker, motion / static_cast<float>(strides));

    glm::vec2 push = clear_of_walls(field, walker) - walker.at;
    if (walker.y > field[walker.cell].height + 2.0f * slope_grip) {
        // What it has just moved into a wall is undone at once.
        const glm::vec2 undone = glm::abs(motion) * glm::vec2(glm::lessThan(motion * push, glm::vec2(0.0f)));
        push = glm::clamp(push, -falling_push - undone, falling_push + undone);
    }
    agents.cell[row] = walker.cell;
    agents.aim_x[row] = walker.at.x + push.x;
    agents.aim_z[row] = walker.at.y + push.y;
}

// A short step that is far from any wall needs no branch that is hard to predict.
bool walk_in_the_open(Agents& agents, const WalkField& field, std::size_t row, glm::vec2 to) {
    const CellId from = agents.cell[row];
    const Cell& first = field[from];
    const glm::vec2 offset = to - centre_on_map(field, first);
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
    agents.aim_x[row] = to.x;
    agents.aim_z[row] = to.y;
    return true;
}

void follow_floor(const Step& step, std::size_t row) {
    Agents& agents = step.agents;
    const float floor =
        step.field.height_at(step.field[agents.cell[row]], agents.aim_x[row], agents.aim_z[row]);
    const float seconds = step.scratch.seconds[row];
    const float y = agents.aim_y[row];
    agents.aim_y[row] = floor;
    if (agents.climbs(row)) {
        agents.aim_y[row] = std::max(step.scratch.grips[row].height, floor);
        agents.fall[row] = 0.0f;
        if (agents.aim_y[row] == floor) agents.hold[row] = Hold::none;
    } else if (y > floor + slope_grip * std::max(0.5f * agents.glide[row], 1.0f) || agents.fall[row] > 0.0f) {
        const float fall = agents.fall[row] + step.tuning.gravity * seconds;
        agents.aim_y[row] = std::max(y - fall * seconds, floor);
        agents.fall[row] = agents.aim_y[row] > floor ? std::max(fall, unsettled) : 0.0f;
    }
}

void take_hold(const Step& step, Range rows) {
    Agents& agents = step.agents;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const Hold hold = step.scratch.grips[row].hold;
        if (agents.climbs(row) || hold != Hold::none) agents.fall[row] = 2.0f * unsettled;
        agents.hold[row] = hold;
    }
}

// Walks those who are on plain ground, and lists the rest. Returns how many it listed.
std::size_t walk_the_plains(const Step& step, Range rows, std::span<std::uint32_t> rest) {
    Agents& agents = step.agents;
    const WalkField& field = step.field;
    const glm::vec2 origin = field.origin();
    const auto last_cell = static_cast<CellId>(field.cells().size() - 1);
    std::size_t listed = 0;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const CellId cell = agents.cell[row];
        const Plain plain = field.plain(cell);
        const std::array to_x{agents.aim_x[row], step.scratch.parted_x[row]};
        const std::array to_z{agents.aim_z[row], step.scratch.parted_z[row]};
        const int x = plain.steps_to_x(static_cast<int>((to_x[1] - origin.x) * (1.0f / cell_size)));
        const int z = plain.steps_to_z(static_cast<int>((to_z[1] - origin.y) * (1.0f / cell_size)));
        const float moved2 = square(to_x[1] - to_x[0]) + square(to_z[1] - to_z[0]);
        const unsigned easy = unsigned{bool{plain}} & unsigned{x * x + z * z <= 2} & unsigned{moved2 < 1.0f} &
                              unsigned{agents.fall[row] == 0.0f};
        agents.cell[row] = cell + easy * (z * tile_cells + x);
        agents.aim_x[row] = to_x[easy];
        agents.aim_z[row] = to_z[easy];
        rest[listed] = static_cast<std::uint32_t>(row);
        listed += 1 - easy;
        // The cell, and what is most likely the next one along z.
        const CellId next = to_z[1] > to_z[0] ? cell + tile_cells : cell - tile_cells;
        __builtin_prefetch(&field[cell * (1 - easy)]);
        __builtin_prefetch(&field[std::min(next, last_cell) * (1 - easy)]);
    }
    return listed;
}

void walk_the_rest(const Step& step, std::span<const std::uint32_t> rest) {
    for (const std::uint32_t row : rest) {
        const glm::vec2 to{step.scratch.parted_x[row], step.scratch.parted_z[row]};
        if (step.agents.fall[row] > unsettled || !walk_in_the_open(step.agents, step.field, row, to))
            walk_with_care(step, row, to);
        follow_floor(step, row);
    }
}

}  // namespace

void keep_footing(const Step& step, Range rows) {
    // In batches, so that the cells of the listed rows reach the cache while the others are walked.
    std::array<std::uint32_t, 64> rest{};
    std::size_t listed = 0;
    for (std::size_t first = rows.begin; first < rows.end; first += group_rows) {
        const Group group = step.scratch.groups[first / group_rows];
        if (group.period == 0) continue;
        const Range own{first, std::min(first + group_rows, rows.end)};
        if (group.climbing) take_hold(step, own);
        listed += walk_the_plains(step, own, std::span(rest).subspan(listed));
        if (listed + group_rows > rest.size())
            walk_the_rest(step, std::span(rest).first(std::exchange(listed, 0)));
    }
    walk_the_rest(step, std::span(rest).first(listed));
}

}  // namespace swathe::crowd
