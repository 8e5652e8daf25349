#include "view/bindings.hpp"

namespace swathe::view {

std::optional<Action> rebind(Bindings& bindings, Action action, std::size_t slot, Button button) {
    const Button replaced = bindings[action][slot];
    std::optional<Action> robbed;
    for (std::size_t row = 0; row < bindings.rows.size() && button != Button{}; ++row) {
        for (Button& bound : bindings.rows[row]) {
            if (bound != button) continue;
            bound = replaced;
            if (static_cast<Action>(row) != action) robbed = static_cast<Action>(row);
        }
    }
    bindings[action][slot] = button;
    return robbed;
}

std::string_view Prompts::label(Action action) const {
    const auto& row = labels[action];
    return pad_in_hand ? row[pad_slot] : row[0].empty() ? row[1] : row[0];
}

}  // namespace swathe::view
