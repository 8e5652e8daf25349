#include "xr/bindings.hpp"

namespace swathe::xr {
namespace {

constexpr auto on_all = std::to_array<Binding>({
    {Action::grip, Side::both, "input/grip/pose"},
    {Action::aim, Side::both, "input/aim/pose"},
    {Action::pulse, Side::both, "output/haptic"},
});

constexpr auto on_touch = std::to_array<Binding>({
    {Action::stick, Side::both, "input/thumbstick"},
    {Action::trigger, Side::both, "input/trigger/value"},
    {Action::squeeze, Side::both, "input/squeeze/value"},
    {Action::jump, Side::right, "input/a/click"},
    {Action::dash, Side::right, "input/b/click"},
    {Action::swap, Side::left, "input/x/click"},
    {Action::pause, Side::left, "input/y/click"},
    {Action::pause, Side::left, "input/menu/click"},
    {Action::reload, Side::both, "input/thumbstick/click"},
});

// Its squeeze's value is how far the fingers are closed, which is full for a hand that merely holds a sword.
// The force is 0 until the hand means it, and its top is more than anyone would keep up on a climb.
constexpr float firm_index_squeeze = 0.4f;
constexpr auto on_index = std::to_array<Binding>({
    {Action::stick, Side::both, "input/thumbstick"},
    {Action::trigger, Side::both, "input/trigger/value"},
    {Action::squeeze, Side::both, "input/squeeze/force"},
    {Action::jump, Side::right, "input/a/click"},
    {Action::dash, Side::right, "input/b/click"},
    {Action::swap, Side::left, "input/a/click"},
    {Action::pause, Side::left, "input/b/click"},
    {Action::reload, Side::both, "input/thumbstick/click"},
});

constexpr auto on_vive = std::to_array<Binding>({
    {Action::stick, Side::both, "input/trackpad"},
    {Action::trigger, Side::both, "input/trigger/value"},
    {Action::squeeze, Side::both, "input/squeeze/click"},
    {Action::jump, Side::right, "input/trackpad/click"},
    {Action::dash, Side::left, "input/trackpad/click"},
    {Action::swap, Side::right, "input/menu/click"},
    {Action::pause, Side::left, "input/menu/click"},
});

constexpr auto on_simple = std::to_array<Binding>({
    {Action::trigger, Side::both, "input/select/click"},
    {Action::jump, Side::right, "input/menu/click"},
    {Action::pause, Side::left, "input/menu/click"},
});

constexpr auto all_layouts = std::to_array<Layout>({
    {Profile::touch, "/interaction_profiles/oculus/touch_controller", on_touch},
    {Profile::index, "/interaction_profiles/valve/index_controller", on_index, firm_index_squeeze},
    {Profile::vive, "/interaction_profiles/htc/vive_controller", on_vive},
    {Profile::simple, "/interaction_profiles/khr/simple_controller", on_simple},
});

}  // namespace

std::span<const Binding> common_bindings() {
    return on_all;
}

std::span<const Layout> layouts() {
    return all_layouts;
}

}  // namespace swathe::xr
