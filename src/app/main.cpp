#include <cstdio>
#include <exception>
#include <new>
#include <system_error>

#include "app/commands.hpp"
#include "app/warnings.hpp"
#include "core/error.hpp"
#include "core/words.hpp"

namespace {

template <class Command>
int status_of(const Command& command) {
    try {
        swathe::app::perform(command);
    } catch (const std::system_error&) {
        if (std::ferror(stdout) == 0) throw;  // otherwise it is fmt's, and is told better below
    }
    return 0;
}

int status_of(const swathe::app::Exit& exit) {
    return exit.status;
}

int run(int count, char** arguments) {
    const int status = std::visit([](const auto& command) { return status_of(command); },
                                  swathe::app::read_command_line(count, arguments));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw swathe::InputError("standard output", "the result could not be written",
                                 "send it somewhere with room");
    }
    return status;
}

}  // namespace

int main(int count, char** arguments) {
    try {
        return run(count, arguments);
    } catch (const std::bad_alloc&) {
        swathe::app::tell(
            "there is not enough memory; close other programs, or use a smaller level, model or horde");
        return swathe::app::status_bad_input;
    } catch (const std::exception& error) {
        // A driver's log has many lines.
        for (std::string_view rest = error.what(); !rest.empty();)
            swathe::app::tell(swathe::take_until(rest, "\n"));
        const bool wrong_call = dynamic_cast<const swathe::app::WrongCall*>(&error) != nullptr;
        return wrong_call ? swathe::app::status_wrong_call : swathe::app::status_bad_input;
    }
}
