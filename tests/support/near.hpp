#pragma once

#include <cmath>
#include <ostream>

namespace swathe::test {

// CHECK(height == Near{2.55f, 0.01f}) passes within an absolute margin, and prints both sides if not.
struct Near {
    float value, margin;

    friend bool operator==(float measured, Near near) {
        return std::abs(measured - near.value) <= near.margin;
    }
    friend std::ostream& operator<<(std::ostream& out, Near near) {
        return out << near.value << " +- " << near.margin;
    }
};

}  // namespace swathe::test
