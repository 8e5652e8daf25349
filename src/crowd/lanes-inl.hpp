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

using FloatTag = hn::CappedTag<float, widest_vector>;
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
