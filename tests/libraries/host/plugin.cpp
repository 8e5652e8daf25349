#include "core/math.hpp"

static_assert(is_the_hosts_math);

#if __has_include("core/geometry.hpp") || __has_include(<swathe/movement/mover.hpp>)
#error "Swathe's private headers can be seen"
#endif
