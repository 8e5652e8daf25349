#include "game/enemies/streets.hpp"

#include <limits>

namespace swathe::game {
namespace {

// A fault is counted in the metres of running that would be as bad.
constexpr float unfit = std::numeric_limits<float>::max();
constexpr float fault_of_being_seen = 45.0f;
constexpr float fault_of_the_same_street = 30.0f;
constexpr float fault_of_chasing = 2.0f;  // for each m/s at which the player is leaving
constexpr float fault_of_an_ambush = 35.0f;
constexpr float fault_of_a_climb = 60.0f;
constexpr float fault_of_a_perch = 200.0f;

}  // namespace

float Streets::fault_of(const Ground& ground, crowd::CellId cell, float wanted) const {
    constexpr float too_close = 8.0f;  // m
    const glm::vec3 offset = horizontal(ground.field.centre(ground.field[cell]) - ground.player);
    const crowd::Arrow way = ground.way_from(cell);
    if (!ground.field[cell].open() || !way.leads() || glm::length(offset) < too_close) return unfit;
    // The player's own roof or courtyard will do, when the ground is very far.
    const bool home = ground.is_home(cell);
    if (!home && ground.field.island_of(cell) != ground.field.island_of(ground.horde.flow().goal()))
        return unfit;

    const glm::vec3 bearing = glm::normalize(offset);
    float fault = std::abs(way.metres() - wanted) +
                  3.0f * std::max(tuning_.nearest_spawn - way.metres(), 0.0f) -
                  fault_of_chasing * glm::dot(bearing, ground.velocity);
    for (const glm::vec3 last : last_bearings_)
        fault += fault_of_the_same_street * saturate(3.0f * glm::dot(bearing, last) - 2.0f);
    if (ground.front && std::abs(wrap_degrees(yaw_of(bearing) - ground.yaw)) > 0.5f * *ground.front)
        fault += fault_of_an_ambush;
    return fault + (way.reaches() ? 0.0f : fault_of_a_climb) + (home ? 0.0f : fault_of_a_perch);
}

std::optional<Streets::Spot> Streets::choose_spot(const Ground& ground, Random& random) {
    constexpr int looks = 160;
    constexpr float cover = 3.0f;  // m round the spot that must be hidden too; a lamp post is no corner
    const float wanted = random.between(tuning_.nearest_spawn, tuning_.furthest_spawn);
    std::optional<Spot> best;
    float least = unfit;
    for (int look = 0; look < looks; ++look) {
        const float reach = tuning_.furthest_spawn * (look % 4 == 0 ? 3.0f : 1.2f);
        const glm::vec3 bearing = look_direction(random.between(0.0f, 360.0f));
        const crowd::WalkField::Column storeys =
            ground.field.column_at(ground.player + bearing * (reach * random.between(0.1f, 1.0f)));
        for (crowd::CellId cell = storeys.begin; cell < storeys.end; ++cell) {
            float fault = fault_of(ground, cell, wanted);
            if (fault >= least) continue;
            const glm::vec3 feet = ground.field.centre(ground.field[cell]);
            const bool hidden = ground.is_hidden(feet) && ground.is_hidden(feet, cover);
            fault += hidden ? 0.0f : fault_of_being_seen;
            if (fault >= least) continue;
            least = fault;
            best = {feet, ground.way_from(cell).metres(), hidden};
        }
    }
    if (!best) return best;
    std::shift_right(last_bearings_.begin(), last_bearings_.end(), 1);
    last_bearings_.front() = glm::normalize(horizontal(best->feet - ground.player));
    longest_way_ = std::max(best->metres, 0.9f * longest_way_);
    return best;
}

// Many at a time, so that they come back as a pack and not a trickle.
int Streets::recall_the_far(const Ground& ground, float seconds) {
    constexpr float between_recalls = 1.0f;  // s
    constexpr int most_looks = 200;
    constexpr float in_the_fight = 25.0f;  // m, however long the way round
    constexpr float a_speck = 200.0f;      // m, at which one is not missed even in plain sight
    until_recall_ -= seconds;
    if (until_recall_ > 0.0f) return 0;
    until_recall_ = between_recalls;

    const float too_far = tuning_.left_behind + std::max(longest_way_ - tuning_.furthest_spawn, 0.0f);
    const crowd::Agents& agents = ground.horde.crowd().agents();
    int recalled = 0;
    int looks = 0;
    for (std::size_t row = 0; row < agents.count && recalled < most_looks && looks < 4 * most_looks; ++row) {
        const float distance = glm::length(horizontal(agents.position(row) - ground.player));
        if (agents.id[row] == crowd::no_agent || distance < in_the_fight) continue;
        if (distance < too_far &&
            (agents.climbs(row) || ground.way_from(agents.cell[row]).metres() < too_far))
            continue;
        ++looks;
        if (distance > a_speck || ground.is_hidden(agents.position(row)))
            recalled += ground.horde.withdraw(agents.id[row]) ? 1 : 0;
    }
    if (recalled == most_looks) until_recall_ = 0.0f;
    return recalled;
}

void Streets::hash(Hasher& hasher) const {
    hasher.add(last_bearings_.front(), longest_way_, until_recall_);
}

}  // namespace swathe::game
