#pragma once

#include "forge/kin/repertoire.hpp"

namespace swathe::forge::kin::husk_parts {

[[nodiscard]] Repertoire repertoire();

}  // namespace swathe::forge::kin::husk_parts
