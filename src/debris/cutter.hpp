#pragma once

#include "debris/remains.hpp"
#include "debris/workbench.hpp"

namespace swathe::debris {

// Makes a few cuts in each tick, and turns their pieces into remnants.
class Cutter {
public:
    // Cutting stops for the tick once bodies of this many triangles have been through the slicer.
    static constexpr std::size_t triangles_per_tick = 9'000;

    Cutter(const Anatomies& anatomies, Remains& remains, std::uint64_t seed);

    // How many more bodies may be ordered cut, such that none waits longer than about a fifth of a second.
    [[nodiscard]] std::size_t room() const;
    // A few of the rarer kinds may wait beyond that, and go first.
    [[nodiscard]] bool has_room_for_a_rarity() const;
    void order(const Order& order);
    void cancel(Slot& slot);
    // The result is the same with any number of threads.
    void work(const Moment& moment, crowd::Workers& workers);

    [[nodiscard]] std::span<const FreshCut> fresh_cuts() const { return fresh_cuts_; }

    [[nodiscard]] std::size_t slicings() const { return slicings_; }

private:
    [[nodiscard]] std::span<Workbench> take_orders();
    [[nodiscard]] bool house(Workbench& bench);
    void give_up(Workbench& bench);
    void hand_over(const Workbench& bench, glm::vec3 eye);
    void kick(Slot& piece, const Plane& face, float share, glm::vec3 blow, glm::vec3 eye);

    Remains& remains_;
    std::array<Workbench, 2> benches_;
    Random random_;
    std::size_t most_orders_;    // of husks
    std::vector<Order> orders_;  // by urgency, and then by age
    std::vector<FreshCut> fresh_cuts_;
    std::size_t triangles_cut_ = 0, slicings_ = 0;  // in this tick
};

}  // namespace swathe::debris
