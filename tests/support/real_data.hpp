#pragma once

#include <cstdlib>

namespace swathe::test {

// A folder of real maps and models, which are not ours to commit. Null if there is none, and their tests are
// skipped.
inline const char* const real_data = std::getenv("SWATHE_TEST_DATA");

}  // namespace swathe::test
