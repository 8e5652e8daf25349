#include "crowd/crowd.hpp"

#include <cassert>
#include <utility>

#include "core/hash.hpp"
#include "crowd/footing.hpp"
#include "crowd/kernels.hpp"

namespace swathe::crowd {
namespace {

constexpr std::size_t rows_per_job = 128 * widest_vector;
// How far an agent can be from where it was sorted: two passes, and a wall that stopped it short.
constexpr float drift = 1.0f;
// The least of falls, which makes an agent look for its floor in the next step.
constexpr float unsettled = 1e-6f;

// What lasts from before the sort until after it. The other columns are written afresh in every step.
constexpr std::array lasting_columns{
    &Agents::x,         &Agents::y,         &Agents::z,     &Agents::last_x,  &Agents::last_z,
    &Agents::heading_x, &Agents::heading_z, &Agents::pace,  &Agents::knock_x, &Agents::knock_z,
    &Agents::fall,      &Agents::travel,    &Agents::speed, &Agents::lead,    &Agents::veer};

Agents make_columns(std::size_t capacity) {
    const std::size_t rows = capacity + widest_vector;
    Agents agents;
    agents.id.resize(rows);
    agents.cell.resize(rows);
    for (const auto column : lasting_columns) (agents.*column).resize(rows);
    agents.last_y.resize(rows);
    agents.room.resize(rows);
    agents.slip.resize(rows);
    return agents;
}

}  // namespace

Crowd::Crowd(std::size_t capacity, CrowdTuning tuning)
    : tuning_(tuning),
      agents_(make_columns(capacity)),
      spare_(make_columns(capacity)),
      grid_(capacity),
      rows_(capacity) {
    assert(tuning.radius < cell_size);
    free_ids_.reserve(capacity);
    for (std::size_t id = capacity; id-- > 0;) free_ids_.push_back(static_cast<AgentId>(id));
}

std::optional<AgentId> Crowd::spawn(const WalkField& field, glm::vec3 position, glm::vec3 heading,
                                    Traits traits) {
    const CellId cell = field.under(position);
    if (free_ids_.empty() || cell == no_cell) return std::nullopt;
    if (agents_.count == capacity()) {  // sorting frees the rows of those removed since the last step
        Workers alone(1);
        sort(alone);
    }
    const AgentId id = free_ids_.back();
    free_ids_.pop_back();
    const std::size_t row = agents_.count++;
    rows_[id] = static_cast<std::uint32_t>(row);

    // Agents at exactly one point would have no direction to part in.
    const std::uint64_t bits = scramble(id + 1);
    const glm::vec2 nudge = (glm::vec2(bits & 0xffffU, (bits >> 16U) & 0xffffU) / 65536.0f - 0.5f) * 0.01f;
    heading = normalize_or(horizontal(heading), {0.0f, 0.0f, 1.0f});
    for (const auto column : lasting_columns) (agents_.*column)[row] = 0.0f;
    agents_.id[row] = id;
    agents_.cell[row] = cell;
    agents_.x[row] = agents_.last_x[row] = position.x + nudge.x;
    agents_.y[row] = agents_.last_y[row] = position.y;
    agents_.z[row] = agents_.last_z[row] = position.z + nudge.y;
    agents_.heading_x[row] = heading.x;
    agents_.heading_z[row] = heading.z;
    agents_.fall[row] = unsettled;
    agents_.speed[row] = traits.speed;
    agents_.lead[row] = traits.lead;
    agents_.veer[row] = traits.veer;
    agents_.room[row] = agents_.slip[row] = 0.0f;
    return id;
}

void Crowd::remove(AgentId id) {
    assert(agents_.id[rows_[id]] == id);
    agents_.id[rows_[id]] = no_agent;
    free_ids_.push_back(id);
}

void Crowd::knock(AgentId id, glm::vec3 velocity) {
    agents_.knock_x[rows_[id]] += velocity.x;
    agents_.knock_z[rows_[id]] += velocity.z;
}

bool Crowd::place(const WalkField& field, AgentId id, glm::vec3 position, glm::vec3 heading) {
    const CellId cell = field.under(position);
    if (cell == no_cell) return false;
    const std::size_t row = rows_[id];
    agents_.cell[row] = cell;
    agents_.x[row] = position.x;
    agents_.y[row] = position.y;
    agents_.z[row] = position.z;
    agents_.heading_x[row] = heading.x;
    agents_.heading_z[row] = heading.z;
    agents_.fall[row] = unsettled;
    return true;
}

void Crowd::sort(Workers& workers) {
    const std::span<const std::uint32_t> order = grid_.sort(agents_, grid_pitch(tuning_));
    workers.for_each_range(order.size(), rows_per_job, [&](std::size_t begin, std::size_t end) {
        for (const auto column : lasting_columns) {
            gather(order.data(), (agents_.*column).data(), (spare_.*column).data(), {begin, end});
        }
        for (std::size_t row = begin; row < end; ++row) {
            spare_.cell[row] = agents_.cell[order[row]];
            spare_.id[row] = agents_.id[order[row]];
            rows_[spare_.id[row]] = static_cast<std::uint32_t>(row);
        }
        std::copy(&spare_.y[begin], &spare_.y[end], &spare_.last_y[begin]);
        std::fill(&spare_.room[begin], &spare_.room[end], 1.0f);
        std::fill(&spare_.slip[begin], &spare_.slip[end], 0.0f);
    });
    spare_.count = order.size();
    std::swap(agents_, spare_);
}

void Crowd::step(const WalkField& field, const Flow& flow, const Quarry& quarry, float seconds,
                 Workers& workers, Laps* laps) {
    assert(flow.arrows().size() == field.cells().size());
    const auto for_all_rows = [&](const auto& job) {
        workers.for_each_range(agents_.count, rows_per_job,
                               [&](std::size_t begin, std::size_t end) { job(Range{begin, end}); });
    };
    // The spare rows gather arrows too, so they need a cell that exists.
    std::fill_n(&agents_.cell[agents_.count], widest_vector, 0);
    const Steering steering{flow.arrows(), quarry, tuning_, seconds};
    for_all_rows([&](Range rows) { steer(agents_, steering, rows); });
    end_lap(laps, Lap::steering);
    sort(workers);
    end_lap(laps, Lap::sorting);

    // One pass jitters; two settle.
    for (const bool first : {true, false}) {
        const Separation separation{grid_,
                                    quarry,
                                    tuning_,
                                    spare_.x.data(),
                                    spare_.z.data(),
                                    first ? agents_.room.data() : nullptr,
                                    agents_.slip.data()};
        for_all_rows([&](Range rows) { separate(agents_, separation, rows); });
        agents_.x.swap(spare_.x);
        agents_.z.swap(spare_.z);
    }
    end_lap(laps, Lap::separation);
    for_all_rows([&](Range rows) { keep_footing(agents_, field, tuning_, seconds, rows); });
    end_lap(laps, Lap::footing);
}

void Crowd::carry(FunctionRef<glm::vec3(glm::vec3)> ride, Workers& workers) {
    sort(workers);
    for (std::size_t row = 0; row < agents_.count; ++row) {
        const glm::vec3 to = ride(agents_.position(row));
        agents_.last_x[row] = std::exchange(agents_.x[row], to.x);
        agents_.last_y[row] = std::exchange(agents_.y[row], to.y);
        agents_.last_z[row] = std::exchange(agents_.z[row], to.z);
        agents_.pace[row] = agents_.fall[row] = agents_.knock_x[row] = agents_.knock_z[row] = 0.0f;
    }
}

void Crowd::rebind(const WalkField& field) {
    assert(agents_.count == 0 || !field.cells().empty());
    bool moved = false;
    for (std::size_t row = 0; row < agents_.count; ++row) {
        CellId cell = field.under(agents_.position(row));
        if (cell == no_cell) {
            for (float reach = cell_size; cell == no_cell; reach *= 2.0f)
                cell = field.nearest(agents_.position(row), reach);
            const glm::vec3 floor = field.centre(field[cell]);
            agents_.x[row] = agents_.last_x[row] = floor.x;
            agents_.y[row] = floor.y;
            agents_.z[row] = agents_.last_z[row] = floor.z;
            moved = true;
        }
        agents_.cell[row] = cell;
        agents_.fall[row] = std::max(agents_.fall[row], unsettled);
    }
    if (moved) {
        Workers alone(1);
        sort(alone);
    }
}

void Crowd::for_each_near(glm::vec3 from, glm::vec3 to, float reach,
                          FunctionRef<void(std::size_t row)> visit) const {
    from = horizontal(from);
    to = horizontal(to);
    const auto test = [&](Rows run) {
        for (std::size_t row = run.begin; row < run.end; ++row) {
            const glm::vec3 feet{agents_.x[row], 0.0f, agents_.z[row]};
            if (agents_.id[row] != no_agent &&
                length_squared(closest_on_segment(feet, from, to) - feet) <= square(reach))
                visit(row);
        }
    };
    grid_.for_each_run({from.x, from.z}, {to.x, to.z}, reach + drift, test);
    test({static_cast<std::uint32_t>(grid_.count()),
          static_cast<std::uint32_t>(agents_.count)});  // new since the sort
}

}  // namespace swathe::crowd
