#include "crowd/heaps.hpp"

#include "crowd/climbing.hpp"

namespace swathe::crowd {
namespace {

constexpr float out_of_reach = 1.2f;  // m above the floor
constexpr float longest_jump = 1.2f;  // s; a quarry that is aloft for longer is perched
constexpr float heap_seconds = 0.5f;
constexpr float flat_top = 1.0f;      // m round the peak
constexpr float heap_spacing = 6.0f;  // m between peaks

Heaps::Heap heap_of(glm::vec3 peak, float floor) {
    return {.peak = peak, .height = std::max(peak.y - floor, 0.1f), .seconds_left = heap_seconds};
}

// Agents fill a cone from the top down, so one too wide for them would come out as a column. This one starts
// as a spire, and widens as they come.
float slope_of(const Heaps::Heap& heap, const Step& step) {
    const CellId foot = step.field.open_to(heap.peak, 0.0f);
    const bool half_a_cone = foot != no_cell && !step.field[foot].open();
    const float bulk = half_a_cone ? 9.0f : 4.0f;  // square radii times layers that each agent adds
    const glm::vec2 centre{heap.peak.x, heap.peak.z};
    std::uint32_t near = 0;
    step.grid.for_each_run(centre, centre, widest_heap, [&near](Rows run) { near += run.end - run.begin; });
    const float radius = step.tuning.radius *
                         std::sqrt(bulk * step.tuning.heap_layer * static_cast<float>(near) / heap.height);
    return std::max(step.tuning.heap_slope,
                    heap.height / (std::clamp(radius, 2.0f * flat_top, widest_heap) - flat_top));
}

// Whether a wall or a pole stands in or beside this cell.
bool is_by_something(const WalkField& field, const Cell& cell) {
    const auto touches = [](const Cell& other) { return other.brushed || !other.open(); };
    return touches(cell) ||
           std::ranges::any_of(cell.neighbours, [&](CellId id) { return touches(field[id]); });
}

}  // namespace

void Heaps::watch(const WalkField& field, const Flow& flow, const Quarry& quarry, const CrowdTuning& tuning,
                  float seconds) {
    for (Heap& heap : heaps_) heap.seconds_left = std::max(heap.seconds_left - seconds, 0.0f);
    heaps_.front() = {};
    if (flow.goal() == no_cell) return;
    const Cell& cell = field[flow.goal()];
    const glm::vec3 foot = field.centre(cell);
    const bool aloft = quarry.position.y > foot.y + out_of_reach &&
                       length_squared(horizontal(quarry.position - foot)) < square(widest_heap);
    seconds_aloft_ = aloft ? seconds_aloft_ + seconds : 0.0f;
    if (!quarry.airborne) perch_ = quarry.position;
    if (perch_ && (!aloft || length_squared(horizontal(quarry.position - *perch_)) > square(heap_spacing)))
        perch_.reset();
    if (!perch_ || seconds_aloft_ < longest_jump) return;
    heaps_.front() = heap_of({foot.x, perch_->y - 0.5f * tuning.heap_layer, foot.z}, foot.y);
    perch_is_rooted_ = is_by_something(field, cell);
}

void Heaps::renew(glm::vec3 peak, float floor) {
    Heap* unused = nullptr;
    for (Heap& heap : std::span(heaps_).subspan(1)) {
        if (heap.seconds_left == 0.0f) {
            unused = &heap;
        } else if (length_squared(heap.peak - peak) < square(heap_spacing)) {
            // Only those at its peak keep it up, so it moves when the climb does.
            if (length_squared(heap.peak - peak) < square(flat_top)) heap.seconds_left = heap_seconds;
            return;
        }
    }
    if (unused != nullptr) *unused = heap_of(peak, floor);
}

void Heaps::gather(const Step& step) {
    const Agents& agents = step.agents;
    for (std::size_t first = 0; first < agents.count; first += group_rows) {
        if (!step.scratch.groups[first / group_rows].at_a_climb) continue;
        for (std::size_t row = first; row < std::min(first + group_rows, agents.count); ++row) {
            if (step.arrows[agents.cell[row]].way() != Way::climb) continue;
            const glm::vec3 foot = step.field.centre(step.field[agents.cell[row]]);
            const std::optional<Ledge> ledge = ledge_from(step, agents.cell[row]);
            if (ledge && ledge->lip > foot.y + out_of_reach)
                renew({foot.x, ledge->lip - 0.5f * step.tuning.heap_layer, foot.z}, foot.y);
        }
    }
    for (Heap& heap : heaps_) {
        if (heap.seconds_left > 0.0f) heap.slope = slope_of(heap, step);
    }
}

float Heaps::limit_at(glm::vec3 feet) const {
    float limit = -1e9f;
    for (const Heap& heap : heaps_) {
        const float distance2 = length_squared(horizontal(feet - heap.peak));
        if (heap.seconds_left > 0.0f && distance2 < square(widest_heap))
            limit =
                std::max(limit, heap.peak.y - heap.slope * std::max(std::sqrt(distance2) - flat_top, 0.0f));
    }
    return limit;
}

bool Heaps::any() const {
    return std::ranges::any_of(heaps_, [](const Heap& heap) { return heap.seconds_left > 0.0f; });
}

bool Heaps::is_at_perch(glm::vec3 feet) const {
    return quarry_is_perched() && perch_is_rooted_ &&
           length_squared(horizontal(feet - heaps_.front().peak)) < square(1.2f * flat_top);
}

}  // namespace swathe::crowd
