#include "crowd/climbing.hpp"

#include "core/hash.hpp"

namespace swathe::crowd {
namespace {

constexpr float nothing = -1e9f;         // m, for a height
constexpr float arms_reach = 2.7f;       // radii between two agents, one of which can hold the other
constexpr float overhead = 1.4f;         // radii; one that is above and nearer than this is in the way
constexpr float leap_to_a_lip = 2.6f;    // m from the feet up to a ledge that can be caught
constexpr float mounts_a_second = 3.0f;  // by one that could; at random, so that neighbours take turns
constexpr float held_up = 1.5f;          // m/s; one that is going faster has no need to mount
constexpr float slump_speed = 2.5f;      // m/s at which it sinks among others
constexpr float slipping = 1.3f;         // m/s at which it slides down the side of a heap
constexpr int peers_to_mount = 2;
// One at the edge of its layer mounts this much less often than one amid it. So a large heap keeps its foot,
// and a few agents still make a tower.
constexpr float edge_reluctance = 0.15f;

// Some agents round one.
struct Ring {
    int count = 0;
    float top = nothing;  // m, the feet of the highest
    glm::vec2 sum{0.0f};  // m, of their offsets

    void add(glm::vec3 offset, float height) {
        ++count;
        top = std::max(top, height);
        sum += glm::vec2(offset.x, offset.z);
    }
    // Whether they are round it, and not all to one side.
    [[nodiscard]] bool is_centred(float within) const {
        return count > 0 && glm::dot(sum, sum) < square(within * static_cast<float>(count));
    }
};

// The agents in reach of one.
struct Company {
    Ring under, beside;
    bool covered = false;    // one is right above it
    bool overtaken = false;  // one beside it is mounting already
};

Company company_of(const Step& step, std::size_t row) {
    const Agents& agents = step.agents;
    const glm::vec3 feet = agents.aim(row);
    const float height = step.tuning.heap_layer;
    Company company;
    for (const Rows run : step.grid.around(row, 1)) {
        for (std::size_t other = run.begin; other < run.end; ++other) {
            const glm::vec3 offset = agents.aim(other) - feet;
            const float distance2 = square(offset.x) + square(offset.z);
            if (std::max(distance2 - square(arms_reach * step.tuning.radius),
                         std::abs(offset.y + 0.5f * height) - 1.8f * height) > 0.0f ||
                other == row || agents.fall[other] > 0.0f)
                continue;
            if (offset.y > 0.5f * height) {
                company.covered |= distance2 < square(overhead * step.tuning.radius);
            } else if (offset.y < -0.6f * height) {
                company.under.add(offset, agents.aim_y[other]);
            } else if (agents.hold[other] == Hold::mounting) {
                company.overtaken = true;
            } else {
                company.beside.add(offset, agents.aim_y[other]);
            }
        }
    }
    return company;
}

// The height that an agent can claw up to from where it is.
float claw_limit(const Step& step, const Heaps& heaps, std::size_t row) {
    const Agents& agents = step.agents;
    const Way way = step.arrows[agents.cell[row]].way();
    if (heaps.is_at_perch(agents.aim(row))) return step.quarry.position.y - 0.3f * step.tuning.heap_layer;
    if (way != Way::climb && (way != Way::barred || !agents.climbs(row))) return nothing;
    const std::optional<Ledge> ledge = ledge_from(step, agents.cell[row]);
    if (!ledge) return nothing;
    // Beside the climb only the lip is reached for, or the heap would spread up the wall like ivy.
    const bool claws = ledge->has_wall && (way == Way::climb || agents.hold[row] == Hold::wall);
    return claws || ledge->lip < agents.aim_y[row] + leap_to_a_lip ? ledge->lip : nothing;
}

bool feels_like_mounting(const Step& step, const Company& company, std::size_t row) {
    if (company.beside.count < peers_to_mount || company.covered || company.overtaken) return false;
    const bool amid = company.beside.is_centred(0.8f * step.tuning.radius);
    const float rate = mounts_a_second * (amid ? 1.0f : edge_reluctance);
    const std::uint64_t bits = scramble(std::uint64_t{step.number} << 32U | step.agents.id[row]);
    return step.agents.pace[row] < held_up &&
           static_cast<float>(bits >> 40U) * 0x1p-24f < rate * step.scratch.seconds[row];
}

Grip grip_of(const Step& step, const Heaps& heaps, std::size_t row) {
    Agents& agents = step.agents;
    const CrowdTuning& tuning = step.tuning;
    const float y = agents.aim_y[row];
    const bool may_heap = step.perched || !step.arrows[agents.cell[row]].reaches();
    const float heap_top = may_heap ? heaps.limit_at(agents.aim(row)) : nothing;
    const float wall_top = claw_limit(step, heaps, row);
    // A little more than the height at which two pass each other, and uneven, so that no layers show.
    const float layer = tuning.heap_layer * (1.03f + 0.02f * static_cast<float>(agents.id[row] % 8));
    if (!agents.climbs(row) && y > std::max(heap_top, wall_top) + layer) return {};

    const float roof = step.field[agents.cell[row]].ceiling() - crawl_room;
    const float seconds = step.scratch.seconds[row];
    const bool eager = agents.speed[row] > 0.0f;
    const Company company = company_of(step, row);
    const auto toward = [&](float height, float speed) {
        return std::clamp(std::min(height, roof), y - slump_speed * seconds, y + speed * seconds);
    };

    const bool mounts = eager && agents.hold[row] != Hold::mounting && agents.fall[row] == 0.0f &&
                        y < heap_top && company.beside.top + layer <= roof &&
                        feels_like_mounting(step, company, row);
    if (mounts) agents.rung[row] = company.beside.top + layer;
    const bool has_a_step = company.beside.count > 0 || company.under.top > y - 1.3f * layer;
    if (mounts || (agents.hold[row] == Hold::mounting && y < std::min(agents.rung[row], roof) && has_a_step))
        return {Hold::mounting, toward(agents.rung[row], tuning.mount_speed)};

    // Where no heap is wanted it sinks, and those under it make way.
    const float rest = std::min(company.under.top, heap_top) + layer;
    const bool on_the_wall = y < wall_top + layer && (agents.climbs(row) || (eager && y < wall_top));
    if (on_the_wall && rest <= y)
        return {Hold::wall,
                toward(std::max(wall_top, y), eager && !company.covered ? tuning.claw_speed : 0.0f)};
    const bool lands = agents.climbs(row) || y - agents.fall[row] * seconds < company.under.top + layer;
    if (company.under.count == 0 || !lands) return {};
    const bool overhangs =
        !company.under.is_centred(1.3f * tuning.radius) && step.field[agents.cell[row]].open();
    if (overhangs) return {Hold::heap, toward(std::min(rest, y - slipping * seconds), 0.0f)};
    return {Hold::heap, toward(rest, company.covered ? 0.0f : tuning.mount_speed)};
}

}  // namespace

std::optional<Ledge> ledge_from(const Step& step, CellId cell) {
    constexpr float least_gain = 2.0f;  // m
    const Cell& foot = step.field[cell];
    const Arrow own = step.arrows[cell];
    // Far from the goal, distances are too great for an arrow to tell apart.
    float best = own.way() == Way::climb ? 1e9f : own.metres() - least_gain;
    std::optional<Ledge> ledge;
    for (const Side side : sides) {
        const int toward = (side <= east ? own.x : own.z) * (side == west || side == north ? -1 : 1);
        if (own.way() == Way::climb && toward <= 0) continue;
        const WalkField::Column column = step.field.column_beside(foot, side);
        for (CellId id = column.begin; id < column.end; ++id) {
            const bool walked_to = id == foot.neighbours[side] && !foot.walled(side);
            if (walked_to || !step.arrows[id].leads() || step.arrows[id].metres() >= best) continue;
            if (const std::optional<float> lip = lip_between(foot, side, step.field[id])) {
                best = step.arrows[id].metres();
                ledge = Ledge{*lip, foot.walled(side)};
            }
        }
    }
    return ledge;
}

void find_grips(const Step& step, const Heaps& heaps, Range rows) {
    for (std::size_t first = rows.begin; first < rows.end; first += group_rows) {
        if (!step.scratch.groups[first / group_rows].climbing) continue;
        for (std::size_t row = first; row < std::min(first + group_rows, rows.end); ++row)
            step.scratch.grips[row] = grip_of(step, heaps, row);
    }
}

}  // namespace swathe::crowd
