#pragma once

#include <memory>
#include <string>

#include "formats/rig_reader.hpp"

namespace swathe::game {
struct Species;
}

// MODEL is a kind of enemy, or a file. Both print their warnings, and throw InputError.
namespace swathe::app {

[[nodiscard]] formats::RigFile load_rig(const std::string& model);
// Null for the husk, which is also what no name means.
[[nodiscard]] std::shared_ptr<const game::Species> load_enemy(const std::string& model);

}  // namespace swathe::app
