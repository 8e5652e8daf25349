// Highway compiles this once for each instruction set, so it has Highway's guard in place of #pragma once.
#if defined(SWATHE_CROWD_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SWATHE_CROWD_LANES
#undef SWATHE_CROWD_LANES
#else
#define SWATHE_CROWD_LANES
#endif

#include <hwy/highway.h>

#include "crowd/agents.hpp"

HWY_BEFORE_NAMESPACE();
namespace swathe::crowd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, group_rows>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE std::size_t lanes() {
    return hn::Lanes(FloatTag());
}
HWY_INLINE Floats all(float value) {
    return hn::Set(FloatTag(), value);
}
HWY_INLINE Floats load(const float* column) {
    return hn::LoadU(FloatTag(), column);
}
HWY_INLINE void store(Floats values, float* column) {
    hn::StoreU(values, FloatTag(), column);
}
template <class Word>
HWY_INLINE hn::Vec<IntTag> load_bits(const Word* column) {
    static_assert(sizeof(Word) == sizeof(std::int32_t));
    return hn::LoadU(IntTag(), reinterpret_cast<const std::int32_t*>(column));
}
HWY_INLINE bool any(hn::Mask<FloatTag> mask) {
    return !hn::AllFalse(FloatTag(), mask);
}
HWY_INLINE hn::Mask<FloatTag> on_the_floor(const Agents& agents, std::size_t row) {
    return hn::RebindMask(FloatTag(), load_bits(&agents.hold[row]) == hn::Zero(IntTag()));
}
HWY_INLINE float greatest(Floats values) {
    return hn::GetLane(hn::MaxOfLanes(FloatTag(), values));
}
HWY_INLINE Floats saturate(Floats values) {
    return hn::Min(hn::Max(values, all(0.0f)), all(1.0f));
}

// A direction or an offset on the map, for each lane.
struct Flat {
    Floats x, z;
};
HWY_INLINE Flat operator+(const Flat& a, const Flat& b) {
    return {a.x + b.x, a.z + b.z};
}
HWY_INLINE Flat operator-(const Flat& a, const Flat& b) {
    return {a.x - b.x, a.z - b.z};
}
HWY_INLINE Flat operator*(const Flat& a, Floats scale) {
    return {a.x * scale, a.z * scale};
}
HWY_INLINE Flat all(float x, float z) {
    return {all(x), all(z)};
}
HWY_INLINE Floats dot(const Flat& a, const Flat& b) {
    return a.x * b.x + a.z * b.z;
}
HWY_INLINE Flat sideways(const Flat& a) {
    return {a.z, hn::Neg(a.x)};
}
// Never zero, so it is safe to divide by.
HWY_INLINE Floats length(const Flat& a) {
    return hn::Sqrt(dot(a, a) + all(1e-12f));
}
HWY_INLINE Flat unit(const Flat& a) {
    return a * (all(1.0f) / length(a));
}

}  // namespace swathe::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
