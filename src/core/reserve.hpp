#pragma once

#include <cstddef>

namespace swathe {

template <class... Vectors>
void reserve_each(std::size_t count, Vectors&... vectors) {
    (vectors.reserve(count), ...);
}

}  // namespace swathe
