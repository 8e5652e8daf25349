#include <cstdio>
#include <exception>

#include "app/commands.hpp"
#include "core/error.hpp"

namespace {

template <class Command>
int status_of(const Command& command) {
    swathe::app::perform(command);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw swathe::InputError("standard output", "the result could not be written",
                                 "send it somewhere with room");
    }
    return 0;
}

int status_of(const swathe::app::Exit& exit) {
    return exit.status;
}

}  // namespace

int main(int count, char** arguments) {
    try {
        return std::visit([](const auto& command) { return status_of(command); },
                          swathe::app::read_command_line(count, arguments));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "swathe: %s\n", error.what());
        const bool wrong_call = dynamic_cast<const swathe::app::WrongCall*>(&error) != nullptr;
        return wrong_call ? swathe::app::status_wrong_call : swathe::app::status_bad_input;
    }
}
