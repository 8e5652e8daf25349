#include "crowd/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crowd/columns.cpp"
#include <hwy/foreach_target.h>

#include "crowd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace swathe::crowd::HWY_NAMESPACE {

Extent extent_of(std::span<const float> values) {
    Floats low = all(values.front());
    Floats high = low;
    std::size_t row = 0;
    for (; row + lanes() <= values.size(); row += lanes()) {
        low = hn::Min(low, load(&values[row]));
        high = hn::Max(high, load(&values[row]));
    }
    Extent extent{hn::GetLane(hn::MinOfLanes(FloatTag(), low)),
                  hn::GetLane(hn::MaxOfLanes(FloatTag(), high))};
    for (const float value : values.subspan(row))
        extent = {std::min(extent.low, value), std::max(extent.high, value)};
    return extent;
}

void gather(const std::uint32_t* order, const float* from, float* to, Range rows) {
    for (std::size_t row = rows.begin; row < rows.end; row += lanes()) {
        const auto indices = hn::LoadU(IntTag(), reinterpret_cast<const std::int32_t*>(order + row));
        store(hn::GatherIndex(FloatTag(), from, indices), to + row);
    }
}

std::string_view vector_target() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace swathe::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swathe::crowd {

HWY_EXPORT(extent_of);
HWY_EXPORT(gather);
HWY_EXPORT(vector_target);

Extent extent_of(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(extent_of)(values);
}

void gather(const std::uint32_t* order, const float* from, float* to, Range rows) {
    HWY_DYNAMIC_DISPATCH(gather)(order, from, to, rows);
}

std::string_view vector_target() {
    return HWY_DYNAMIC_DISPATCH(vector_target)();
}

}  // namespace swathe::crowd
#endif
