#pragma once

#include <string_view>
#include <variant>

#include "game/tuning.hpp"

namespace swathe::game {

// What a tuning file may set, and to what.
struct TuningField {
    std::string key;
    std::variant<float*, int*, std::vector<int>*> value;
    double least, most;
    std::string_view unit;
};
[[nodiscard]] std::vector<TuningField> fields_of(Tuning& tuning);
// Parts of those.
[[nodiscard]] std::vector<TuningField> upgrade_fields(UpgradeTuning& tuning);
[[nodiscard]] std::vector<TuningField> difficulty_fields(Tuning& tuning, Difficulty difficulty);

// Two values that make sense only in this order.
struct TuningOrder {
    std::string_view low_name;
    float low;
    std::string_view high_name;
    float high;
};
[[nodiscard]] std::vector<TuningOrder> orders_of(const Tuning& tuning);

}  // namespace swathe::game
