#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/command.hpp"

namespace swathe::game {

// Commands from text: each line is a time in seconds and the controls held for that time.
class Script {
public:
    static constexpr double longest = 24.0 * 3600.0;  // s

    // `file` is for messages. Throws InputError.
    Script(std::string_view file, std::string_view text);

    [[nodiscard]] std::int64_t ticks() const { return steps_.empty() ? 0 : steps_.back().end; }
    // Counting from 0. After the end, the player stands still and keeps the last view.
    [[nodiscard]] Command at(std::int64_t tick) const;

private:
    struct Step {
        std::int64_t end;  // the tick after its last
        Command command;
    };

    std::vector<Step> steps_;
};

[[nodiscard]] std::string_view name_of(Control control);

}  // namespace swathe::game
