#pragma once

#include "debris/aim.hpp"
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

// One cut on its way from an order to pieces. Its slow steps touch nothing but its own slots, so two benches
// can work at once.
class Workbench {
public:
    static constexpr std::size_t most_pieces = 8;  // of one cut; any more are crumbs, lost among the sparks

    Workbench(const Anatomies& anatomies, const Pool& pool);

    // Finds the pieces, largest first. With fewer than two, the cut has missed.
    void slice();
    // Puts each piece that has a home into it, with a ragdoll unless the survivor is to wear it.
    void build(const Moment& moment);

    Order order;
    Plane plane;  // where the cut was made in the end
    std::span<const slice::PieceFacts> pieces;
    std::size_t slicings = 0;  // that it took
    std::array<Slot*, most_pieces> homes{};
    Bounds caps;  // round the new faces

private:
    void cut(float radius);
    void fill(std::size_t piece, Slot& home, float clock);

    slice::Slicer slicer_;
    std::vector<glm::mat4x3> matrices_;
    Flesh flesh_;
};

[[nodiscard]] float area_of(std::span<const slice::PieceFacts> pieces);

}  // namespace swathe::debris
