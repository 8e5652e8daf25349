#include "forge/shape/kit.hpp"

namespace swathe::forge {

void Kit::mount(JointId joint, const Transform& frame) {
    joint_ = joint;
    frame_ = frame;
}

void Kit::add(Solid solid, Size size, float bevel) {
    for (Solid::Point& point : solid.points) point.skin = {joint_};
    parts_.push_back({placed(std::move(solid), frame_), size, bevel});
}

void Kit::add_pair(const Solid& solid, Size size, float bevel) {
    add(solid, size, bevel);
    add(mirrored(solid), size, bevel);
}

void Kit::add_vented(const Solid& plate, Size size, float bevel, const Vents& vents) {
    add(plate, size, bevel);
    for (const Solid& slot : vents_on(plate, vents)) add_pair(slot);
}

void Kit::add_skinned(Solid solid, Size size) {
    parts_.push_back({std::move(solid), size});
}

}  // namespace swathe::forge
