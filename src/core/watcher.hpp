#pragma once

#include <functional>

namespace swathe {

// Is told the share of some long work that is done, from any thread. It may throw, to stop the work.
using Watcher = std::function<void(float)>;

inline void unwatched(float /*share*/) {}

}  // namespace swathe
