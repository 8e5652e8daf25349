#pragma once

#include <cstddef>

namespace swathe::test {

// Calls to malloc and its kin so far, from any thread or library. Bullet does not go through `new`.
[[nodiscard]] std::size_t mallocs();

}  // namespace swathe::test
