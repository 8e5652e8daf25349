#pragma once

#include <bit>
#include <cstdint>
#include <glm/vec3.hpp>

namespace swathe {

// SplitMix64's finaliser: every input bit affects every output bit.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

// Digests values one by one, never a struct's bytes, so that padding cannot leak in.
class Hasher {
public:
    void add(std::uint64_t value) { state_ = scramble(state_ + value + 0x9e3779b97f4a7c15ULL); }
    void add(std::uint32_t value) { add(std::uint64_t{value}); }
    void add(int value) { add(static_cast<std::uint32_t>(value)); }
    void add(float value) { add(std::bit_cast<std::uint32_t>(value)); }
    void add(double value) { add(std::bit_cast<std::uint64_t>(value)); }
    void add(glm::vec3 value) { add(value.x, value.y, value.z); }
    template <class First, class Second, class... Rest>
    void add(First first, Second second, Rest... rest) {
        add(first);
        add(second, rest...);
    }
    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

}  // namespace swathe
