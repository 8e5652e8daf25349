#pragma once

#include "view/bindings.hpp"

namespace swathe::test {

inline view::Prompts controller_prompts() {
    using enum view::Action;
    view::Prompts prompts{.pad_in_hand = true,
                          .in_vr = true,
                          .accept = "A",
                          .back = "B",
                          .pause = "Y",
                          .turn = "Right stick",
                          .grip = "Grip"};
    for (const auto& [action, label] : {std::pair{forward, "Left stick"},
                                        {crouch, "Right stick back"},
                                        {jump, "A"},
                                        {dash, "B"},
                                        {fire, "Left trigger"},
                                        {alt, "Left grip"},
                                        {reload, "Stick click"},
                                        {swap, "X"},
                                        {blade, "Right trigger"}})
        prompts.labels[action][view::pad_slot] = label;
    return prompts;
}

}  // namespace swathe::test
