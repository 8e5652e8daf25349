#include "crowd/crowd.hpp"

#include <cassert>
#include <stdexcept>
#include <utility>

#include "core/geometry.hpp"
#include "core/hash.hpp"
#include "core/lap.hpp"
#include "crowd/climbing.hpp"
#include "crowd/footing.hpp"
#include "crowd/kernels.hpp"

namespace swathe::crowd {
namespace {

constexpr std::size_t rows_per_job = 128 * group_rows;
constexpr std::uint32_t steps_per_sort = 4;
constexpr std::size_t small_crowd = 2 * rows_per_job;  // sorted in every step, since that costs so little

// What lasts from one step to the next.
constexpr std::array lasting_columns{
    &Agents::x,       &Agents::y,       &Agents::z,         &Agents::aim_x,     &Agents::aim_y,
    &Agents::aim_z,   &Agents::glide,   &Agents::heading_x, &Agents::heading_z, &Agents::pace,
    &Agents::knock_x, &Agents::knock_z, &Agents::fall,      &Agents::travel,    &Agents::speed,
    &Agents::lead,    &Agents::veer,    &Agents::rung};
constexpr std::array last_columns{&Agents::last_x, &Agents::last_y, &Agents::last_z};

// With room for those who come between two sorts, while the rows of the removed are not yet free.
std::size_t most_rows(std::size_t capacity) {
    return capacity + capacity / 32;
}

Agents make_columns(std::size_t rows) {
    Agents agents;
    agents.id.resize(rows);
    agents.cell.resize(rows);
    agents.hold.resize(rows);
    for (const auto column : lasting_columns) (agents.*column).resize(rows);
    for (const auto column : last_columns) (agents.*column).resize(rows);
    return agents;
}

// Plain loads beat the gather instructions here. Taking columns by threes shares the loads of the order.
template <class... Value>
void gather(std::span<const std::uint32_t> order, Range rows, const Agents& from, Agents& to,
            std::vector<Value> Agents::*... columns) {
#pragma GCC unroll 4
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const std::uint32_t old = order[row];
        (((to.*columns)[row] = (from.*columns)[old]), ...);
    }
}

// The rows that fill out the last group are stepped too. As copies of the last agent, they ask for nothing
// new.
void pad_last_group(Agents& agents) {
    for (std::size_t row = agents.count; row % group_rows != 0; ++row) {
        for (const auto column : lasting_columns) (agents.*column)[row] = (agents.*column)[row - 1];
        agents.cell[row] = agents.cell[row - 1];
        agents.hold[row] = Hold::none;
    }
}

void remember(Agents& agents, std::size_t row) {
    agents.last_x[row] = agents.x[row];
    agents.last_y[row] = agents.y[row];
    agents.last_z[row] = agents.z[row];
}

float furthest_on_the_map(glm::vec3 offset) {
    return std::max(std::abs(offset.x), std::abs(offset.z));
}

}  // namespace

Scratch::Scratch(std::size_t rows) : groups(rows / group_rows), grips(rows) {
    for (std::vector<float>* column : {&seconds, &moved_x, &moved_z, &parted_x, &parted_z, &room, &slip})
        column->resize(rows);
}

struct Crowd::Work {
    explicit Work(std::size_t rows)
        : spare(make_columns(rows + group_rows)),
          scratch(rows + group_rows),
          grid(rows),
          strides(rows / rows_per_job + 1) {}

    Agents spare;  // what a sort writes while it reads the agents
    Scratch scratch;
    Grid grid;
    Heaps heaps;
    std::vector<Strides> strides;  // of each job
};

Crowd::Crowd(std::size_t capacity, CrowdTuning tuning)
    : tuning_(tuning),
      agents_(make_columns(most_rows(capacity) + group_rows)),
      work_(std::make_unique<Work>(most_rows(capacity))),
      rows_(capacity) {
    if (!(tuning.radius > 0.0f) || tuning.radius >= cell_size)
        throw std::invalid_argument("crowd: an agent's radius must be above 0 and below 0.5 m");
    free_ids_.reserve(capacity);
    for (std::size_t id = capacity; id-- > 0;) free_ids_.push_back(static_cast<AgentId>(id));
}

Crowd::Crowd(Crowd&&) noexcept = default;
Crowd& Crowd::operator=(Crowd&&) noexcept = default;
Crowd::~Crowd() = default;

void Crowd::put(std::size_t row, glm::vec3 position) {
    agents_.x[row] = agents_.aim_x[row] = position.x;
    agents_.y[row] = agents_.aim_y[row] = position.y;
    agents_.z[row] = agents_.aim_z[row] = position.z;
    agents_.glide[row] = 0.0f;
    agents_.hold[row] = Hold::none;
}

std::optional<AgentId> Crowd::spawn(const WalkField& field, glm::vec3 position, glm::vec3 heading,
                                    Traits traits) {
    const CellId cell = field.under(position);
    if (free_ids_.empty() || cell == no_cell) return std::nullopt;
    if (agents_.count == most_rows(capacity())) sort_between_steps();  // frees the rows of the removed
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
    put(row, position + glm::vec3(nudge.x, 0.0f, nudge.y));
    remember(agents_, row);
    agents_.heading_x[row] = heading.x;
    agents_.heading_z[row] = heading.z;
    agents_.fall[row] = unsettled;
    agents_.speed[row] = traits.speed;
    agents_.lead[row] = traits.lead;
    agents_.veer[row] = traits.veer;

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
    drift_ += furthest_on_the_map(position - agents_.position(row));
    put(row, position);
    agents_.heading_x[row] = heading.x;
    agents_.heading_z[row] = heading.z;
    agents_.fall[row] = unsettled;
    return true;
}

void Crowd::sort(Workers& workers) {
    const std::span<const std::uint32_t> order = work_->grid.sort(agents_, grid_pitch(tuning_), workers);
    // Ids are scattered, so threads that shared the map from id to row would fight over its cache lines. The
    // first job does all of it.
    workers.for_each_range(order.size(), 2 * rows_per_job, [&](std::size_t begin, std::size_t end) {
        for (std::uint32_t row = 0; begin == 0 && row < order.size(); ++row)
            rows_[agents_.id[order[row]]] = row;
        static_assert(lasting_columns.size() % 3 == 0);
        for (std::size_t i = 0; i < lasting_columns.size(); i += 3)
            gather(order, {begin, end}, agents_, work_->spare, lasting_columns[i], lasting_columns[i + 1],
                   lasting_columns[i + 2]);
        gather(order, {begin, end}, agents_, work_->spare, &Agents::id, &Agents::cell, &Agents::hold);
    });
    work_->spare.count = order.size();
    std::swap(agents_, work_->spare);
    drift_ = short_by_;
}

// A step writes the last positions afresh, so only a sort between steps need move them.
void Crowd::sort_between_steps() {
    Workers alone(1);
    sort(alone);
    gather(work_->grid.order(), {0, agents_.count}, work_->spare, agents_, last_columns[0], last_columns[1],
           last_columns[2]);
}

bool Crowd::needs_sorting() const {
    const bool many_are_new = agents_.count > work_->grid.count() + work_->grid.count() / 64;
    return steps_ % steps_per_sort == 0 || size() <= small_crowd || many_are_new;
}

void Crowd::step(const WalkField& field, const Flow& flow, const Quarry& quarry, float seconds,
                 Workers& workers, Laps* laps) {
    if (flow.arrows().size() != field.cells().size())
        throw std::invalid_argument("crowd: the flow is for another field; reset() it to this one");
    if (needs_sorting()) sort(workers);
    pad_last_group(agents_);
    end_lap(laps, Lap::sorting);

    work_->heaps.watch(field, flow, quarry, tuning_, seconds);
    const Step step{agents_,
                    work_->scratch,
                    work_->grid,
                    field,
                    flow.arrows(),
                    quarry,
                    work_->heaps.quarry_is_perched(),
                    work_->heaps.any(),
                    tuning_,
                    seconds,
                    steps_++};
    const auto for_all_rows = [&](const auto& job) {
        workers.for_each_range(agents_.count, rows_per_job,
                               [&](std::size_t begin, std::size_t end) { job(Range{begin, end}); });
    };
    for_all_rows([&](Range rows) {
        take_turns(step, rows);
        part_and_look(step, rows);
    });
    end_lap(laps, Lap::separation);
    for_all_rows([&](Range rows) { steer(step, rows); });
    work_->heaps.gather(step);
    end_lap(laps, Lap::steering);
    for_all_rows([&](Range rows) {
        part_again(step, rows);
        find_grips(step, work_->heaps, rows);
    });
    end_lap(laps, Lap::separation);
    std::ranges::fill(work_->strides, Strides{});
    for_all_rows([&](Range rows) {
        keep_footing(step, rows);
        work_->strides[rows.begin / rows_per_job] = glide(agents_, rows);
    });
    drift_ += std::ranges::max(work_->strides, {}, &Strides::moved).moved;
    short_by_ = std::ranges::max(work_->strides, {}, &Strides::short_by).short_by;
    end_lap(laps, Lap::footing);
}

void Crowd::carry(FunctionRef<glm::vec3(glm::vec3)> ride, Workers& workers) {
    sort(workers);
    float moved = 0.0f;
    for (std::size_t row = 0; row < agents_.count; ++row) {
        remember(agents_, row);
        put(row, ride(agents_.position(row)));
        moved = std::max(moved, furthest_on_the_map(agents_.position(row) - agents_.last_position(row)));
        agents_.pace[row] = agents_.fall[row] = agents_.knock_x[row] = agents_.knock_z[row] = 0.0f;
    }
    drift_ += moved;
    short_by_ = 0.0f;
}

void Crowd::rebind(const WalkField& field) {
    if (agents_.count > 0 && field.cells().empty())
        throw std::invalid_argument("crowd: the new field has no floor to put the agents on");
    bool moved = false;
    for (std::size_t row = 0; row < agents_.count; ++row) {
        put(row, agents_.position(row));
        CellId cell = field.under(agents_.position(row));
        if (cell == no_cell) {
            for (float reach = cell_size; cell == no_cell; reach *= 2.0f)
                cell = field.nearest(agents_.position(row), reach);
            put(row, field.centre(field[cell]));
            remember(agents_, row);
            moved = true;
        }
        agents_.cell[row] = cell;
        agents_.fall[row] = std::max(agents_.fall[row], unsettled);
    }
    work_->heaps = {};
    if (moved) sort_between_steps();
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
    work_->grid.for_each_run({from.x, from.z}, {to.x, to.z}, reach + drift_ + 0.01f, test);
    test({static_cast<std::uint32_t>(work_->grid.count()),
          static_cast<std::uint32_t>(agents_.count)});  // new since the sort
}

}  // namespace swathe::crowd
