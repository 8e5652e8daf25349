#include "view/held.hpp"

#include <cassert>

namespace swathe::view {
namespace {

// Loops wrap; other clips hold their end.
Transform joint_at(const forge::HeldWeapon& weapon, Playhead playhead, std::size_t joint) {
    const mesh::Clip& clip = weapon.clip(playhead.motion);
    const float phase = playhead.seconds / clip.seconds;
    const float frame =
        (clip.loops ? glm::fract(phase) : saturate(phase)) * static_cast<float>(clip.frames.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(frame), clip.frames.size() - 2);
    return mix(clip.frames[before][joint], clip.frames[before + 1][joint],
               frame - static_cast<float>(before));
}

}  // namespace

HeldJoints skin(const forge::HeldWeapon& weapon, Playhead playing, Playhead leaving, float fade,
                const Transform& offset) {
    const std::vector<mesh::Joint>& skeleton = weapon.model.skeleton;
    HeldJoints bound;
    HeldJoints posed;
    HeldJoints skinning;
    assert(skeleton.size() <= skinning.size());
    for (std::size_t i = 0; i < skeleton.size(); ++i) {
        const int parent = skeleton[i].parent;
        const Transform local = mix(joint_at(weapon, playing, i), joint_at(weapon, leaving, i), fade);
        bound[i] = parent < 0 ? skeleton[i].rest : bound[parent] * skeleton[i].rest;
        posed[i] = (parent < 0 ? offset : posed[parent]) * local;
        skinning[i] = posed[i] * bound[i].inverse();
    }
    return skinning;
}

}  // namespace swathe::view
