#pragma once

#include "forge/runner.hpp"

namespace swathe::forge::android {

// The materials and the three meshes.
void add_body(Runner& runner);
[[nodiscard]] mesh::Clip record_feat(Feat feat, std::span<const mesh::Joint> skeleton);

}  // namespace swathe::forge::android
