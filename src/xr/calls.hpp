#pragma once

#include <openxr/openxr.h>

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/transform.hpp"

// OpenXR's conventions, in C++.
namespace swathe::xr {

// The runtime has refused a call, or gone.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

[[nodiscard]] std::string name_of(XrResult result);

// Throws Failure at an error, and when the session is about to be lost. Any other result is passed on.
XrResult check(XrResult result, std::string_view call);

template <auto destroy>
struct Destroyer {
    void operator()(auto* handle) const { destroy(handle); }
};
template <class Handle, auto destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<destroy>>;
using OwnedSpace = Owned<XrSpace, xrDestroySpace>;

// `ask` takes a capacity, a count to set and the items to fill, and is called once for each of the last two.
template <class Item>
[[nodiscard]] std::vector<Item> enumerate(std::string_view call, const auto& ask, const Item& blank = {}) {
    std::uint32_t count = 0;
    check(ask(0U, &count, static_cast<Item*>(nullptr)), call);
    std::vector<Item> items(count, blank);
    check(ask(count, &count, items.data()), call);
    items.resize(count);
    return items;
}

// The loader exports only the core functions.
template <class Function>
[[nodiscard]] Function extension_function(XrInstance instance, const char* name) {
    PFN_xrVoidFunction function = nullptr;
    check(xrGetInstanceProcAddr(instance, name, &function), name);
    return reinterpret_cast<Function>(function);
}

// Into one of the fixed and zeroed fields of a structure.
template <class Field>
void put_text(Field& field, std::string_view text) {
    text.copy(field, sizeof(field) - 1);
}

inline constexpr XrViewConfigurationType stereo = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;
inline constexpr XrPosef identity_pose{{0.0f, 0.0f, 0.0f, 1.0f}, {0.0f, 0.0f, 0.0f}};
inline constexpr XrDuration one_second = 1'000'000'000;

// None if the numbers are no pose at all, as a driver's can be while it starts.
[[nodiscard]] std::optional<Transform> to_transform(const XrPosef& pose);

}  // namespace swathe::xr
