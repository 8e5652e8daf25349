#pragma once

#include "mesh/fit/figure.hpp"

namespace swathe::mesh::fit {

// The quarter turns that stand a figure upright and face it along +Z. With no evidence against it, the
// figure is taken to follow glTF's convention already.
[[nodiscard]] glm::quat turn_to_face_forward(const Figure& figure);

}  // namespace swathe::mesh::fit
