#pragma once

#include "debris/aim.hpp"
#include "debris/remains.hpp"
#include "slice/slicer.hpp"

namespace swathe::debris {

// A cut that is still to be made.
struct Order {
    enum class Kind : std::uint8_t { limb, kill, again };  // most urgent first

    Kind kind = Kind::kill;
    Slot* slot = nullptr;
    Mark mark;
    glm::vec3 blow{0.0f};
    glm::vec3 velocity{0.0f};  // m/s, of a survivor
    glm::vec3 open_air{0.0f};  // a point near a survivor that is in no wall
};

// The tick in which cuts are made.
struct Moment {
    const physics::World& world;
    glm::vec3 eye;
    float clock;  // s
};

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
    void work(const Moment& moment);

    [[nodiscard]] std::span<const FreshCut> fresh_cuts() const { return fresh_cuts_; }

    [[nodiscard]] std::size_t slicings() const { return slicings_; }

private:
    static constexpr std::size_t most_pieces = 8;  // of one cut; any more are crumbs, lost among the sparks
    using Homes = std::array<Slot*, most_pieces>;

    void make(const Order& order, const Moment& moment);
    [[nodiscard]] std::span<const slice::PieceFacts> slice(const Order& order, Plane& plane);
    [[nodiscard]] bool house(const Order& order, std::span<const slice::PieceFacts> pieces, Homes& homes);
    void build(std::size_t piece, Slot& home, const Slot& source, float clock, Bounds& caps);
    void kick(Slot& piece, const Plane& face, float share, glm::vec3 blow, glm::vec3 eye);

    Remains& remains_;
    slice::Slicer slicer_;
    Random random_;
    std::size_t most_orders_;  // of husks
    std::vector<glm::mat4x3> matrices_;
    std::vector<Order> orders_;  // by urgency, and then by age
    std::vector<FreshCut> fresh_cuts_;
    std::size_t triangles_cut_ = 0, slicings_ = 0;  // in this tick
};

}  // namespace swathe::debris
