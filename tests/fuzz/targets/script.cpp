// The input is a script's file.

#include "game/input/script.hpp"

#include "core/text_file.hpp"
#include "fuzz/commands.hpp"

namespace swathe::fuzz {

std::vector<std::string> seeds() {
    return {"1.0 forward sprint\n0,1 Back left jump # hop\r\n0.8\tright fire yaw=15 pitch=-5 angle=90",
            "0 rifle raygun blade reshape reload\n2 crouch dash alt\n",
            "0 left_handed blade=0.5,1.4,-0.2,-85,0,0\n0.2 blade=-0.4,1.4,-0.3 blade_grip gun_lost\n"
            "1 head=0,1.6,-1,10,20,30 gun=-0.2,1.3,-1.4 gun_grip blade_lost\n",
            std::string("\xff\xfe"
                        "1\0 \0a\0l\0t\0",
                        12)};
}

void exercise(std::string_view input) {
    const std::string file = as_file("script.txt", input);
    const game::Script script(file, read_text_file(file));
    require(script.ticks() >= 0 && script.ticks() <= 24 * 3600 * 60, "a script lasts at most a day");
    for (std::int64_t tick = 0; tick <= script.ticks() + 1; tick += script.ticks() / 16 + 1) {
        const game::Command command = script.at(tick);
        require_playable(command);
        require(command.tracking.has_value() == script.is_for_vr(), "a script has poses throughout, or none");
    }
}

}  // namespace swathe::fuzz
