#include "game/civilians/civilians.hpp"

#include <atomic>
#include <functional>
#include <utility>

#include "core/reserve.hpp"
#include "game/civilians/settling.hpp"
#include "game/civilians/street.hpp"

namespace swathe::game {

class Civilians::Town {
public:
    Town(const Setup& setup, const level::Level& level, glm::vec3 player, crowd::Workers& workers);

    void step(const Surroundings& surroundings, float seconds, crowd::Workers& workers);

    [[nodiscard]] const townsfolk::People& people() const { return people_; }
    [[nodiscard]] std::int64_t searches() const { return searches_; }

private:
    struct Request {
        float urgency;  // the least comes first
        std::uint32_t person;

        auto operator<=>(const Request&) const = default;
    };

    std::vector<townsfolk::Planner> make_planners(int threads) const;
    void ride(const level::Blocks& blocks, float seconds);
    void find_new_footing(const townsfolk::Walkway& walkway);
    void prepare(const Surroundings& surroundings, const townsfolk::Walkway& walkway,
                 crowd::Workers& workers);
    void take_requests(glm::vec3 player);

    const Tuning& tuning_;
    townsfolk::Destinations destinations_;
    townsfolk::Danger danger_;
    std::vector<townsfolk::Planner> planners_;
    townsfolk::People people_;
    townsfolk::Throng throng_;
    std::vector<Request> requests_;  // a heap
    std::vector<std::uint32_t> served_;
    int navigation_builds_;
    std::size_t ticks_ = 0;
    std::int64_t searches_ = 0;
};

Civilians::Town::Town(const Setup& setup, const level::Level& level, glm::vec3 player,
                      crowd::Workers& workers)
    : tuning_(setup.tuning),
      destinations_(level.stage() ? level.stage()->destinations : std::span<const glm::vec3>(),
                    *level.navigation(), workers),
      danger_(tuning_.civilians, level.bounds()),
      planners_(make_planners(workers.threads())),
      people_(townsfolk::settle(setup, level, player, destinations_, planners_, workers)),
      throng_(people_),
      navigation_builds_(level.navigation_builds()) {
    reserve_each(people_.size(), requests_, served_);
}

std::vector<townsfolk::Planner> Civilians::Town::make_planners(int threads) const {
    constexpr int most = 8;
    std::vector<townsfolk::Planner> planners;
    planners.reserve(most);
    for (int i = 0; i < std::min(threads, most); ++i)
        planners.emplace_back(tuning_.civilians, destinations_, danger_);
    return planners;
}

void Civilians::Town::step(const Surroundings& surroundings, float seconds, crowd::Workers& workers) {
    constexpr std::size_t chunk = 192;
    const level::Level& level = surroundings.level;
    if (people_.size() == 0 || seconds <= 0.0f) return;
    if (level.navigation() == nullptr) {
        ride(*level.blocks(), seconds);
        return;
    }
    const townsfolk::Walkway walkway(*level.navigation());
    if (std::exchange(navigation_builds_, level.navigation_builds()) != level.navigation_builds())
        find_new_footing(walkway);
    prepare(surroundings, walkway, workers);
    danger_.notice(surroundings.events, seconds);

    const townsfolk::Street street{
        .tuning = tuning_.civilians,
        .walkway = walkway,
        .throng = throng_,
        .danger = danger_,
        .enemies = surroundings.enemies,
        .player = {surroundings.player, surroundings.player_velocity, tuning_.movement.radius},
        .enemy_radius = tuning_.crowd.radius,
        .seconds = seconds,
        .tick = ticks_};
    workers.for_each_range(people_.size(), chunk, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const float radius = townsfolk::live(people_, index, street);
            throng_.note(static_cast<std::uint32_t>(index), people_.shown[index], radius);
        }
    });
    throng_.turn_page();
    take_requests(surroundings.player);
    ++ticks_;
}

// Three kinds of work that do not touch one another: the sorting, the map of danger and the searches.
void Civilians::Town::prepare(const Surroundings& surroundings, const townsfolk::Walkway& walkway,
                              crowd::Workers& workers) {
    constexpr std::size_t people_per_search = 450;  // for each tick; walkers need a quarter of that
    constexpr std::size_t ticks_per_sort = 4;
    served_.clear();
    while (!requests_.empty() && served_.size() < 3 + people_.size() / people_per_search) {
        std::ranges::pop_heap(requests_, std::greater{});
        served_.push_back(requests_.back().person);
        requests_.pop_back();
    }
    searches_ += std::ssize(served_);

    std::atomic<std::size_t> taken = 0;
    workers.for_each_range(planners_.size(), 1, [&](std::size_t job, std::size_t) {
        if (job == 0 && ticks_ % ticks_per_sort == 0) throng_.sort();
        if (job + 1 == planners_.size())
            danger_.draw(surroundings.enemies.agents(), surroundings.level.bounds());
        for (std::size_t next = 0; (next = taken++) < served_.size();)
            planners_[job].answer(people_[served_[next]], walkway);
    });
}

// When all ask at once, those that the player can see are answered first.
void Civilians::Town::take_requests(glm::vec3 player) {
    constexpr float metres_per_tick = 1.0f;
    for (std::size_t index = 0; index < people_.size(); ++index) {
        if (people_.asking[index] != townsfolk::Asking::newly) continue;
        people_.asking[index] = townsfolk::Asking::queued;
        requests_.push_back({static_cast<float>(ticks_) * metres_per_tick +
                                 glm::distance(people_.shown[index].position, player),
                             static_cast<std::uint32_t>(index)});
        std::ranges::push_heap(requests_, std::greater{});
    }
}

// While the arena reshapes there is no navmesh, and they stand where they are.
void Civilians::Town::ride(const level::Blocks& blocks, float seconds) {
    for (Civilian& shown : people_.shown) {
        const float floor = blocks.floor_under(shown.position);
        shown.velocity = up * ((floor - shown.position.y) / seconds);
        shown.position.y = floor;
        shown.state = Civilian::State::wait;
    }
}

void Civilians::Town::find_new_footing(const townsfolk::Walkway& walkway) {
    const glm::vec3 middle = walkway.middle();
    for (std::size_t index = 0; index < people_.size(); ++index) {
        const townsfolk::Person person = people_[index];
        person.mind.start_afresh();
        people_.glides[index] = {};
        // One who is left with no floor near, as when the arena narrows, is brought in to the middle.
        glm::vec3 point = person.shown.position;
        while (!townsfolk::put_down(person, point, walkway) && point != middle)
            point = move_toward(point, middle, 1.0f);
        throng_.note(person.index, person.shown, Civilian::radius);
    }
    throng_.turn_page();
}

Civilians::Civilians(const Setup& setup, const level::Level& level, glm::vec3 player, crowd::Workers& workers)
    : town_(std::make_unique<Town>(setup, level, player, workers)) {}

Civilians::~Civilians() = default;

void Civilians::step(const Surroundings& surroundings, float seconds, crowd::Workers& workers) {
    town_->step(surroundings, seconds, workers);
}

std::span<const Civilian> Civilians::all() const {
    return town_->people().shown;
}

glm::vec3 Civilians::destination_of(std::size_t index) const {
    return town_->people().minds[index].destination;
}

Civilians::Tally Civilians::tally() const {
    Tally tally{.searches = town_->searches()};
    for (const townsfolk::Mind& mind : town_->people().minds) {
        tally.arrivals += mind.arrivals;
        tally.waits += mind.waits;
        tally.setbacks += mind.setbacks;
    }
    return tally;
}

void Civilians::hash(Hasher& hasher) const {
    for (std::size_t index = 0; index < all().size(); ++index) {
        const Civilian& one = all()[index];
        hasher.add(one.position, one.heading, static_cast<int>(one.state), destination_of(index));
    }
}

}  // namespace swathe::game
