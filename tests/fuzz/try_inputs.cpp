// In place of libFuzzer: tries the files that are named, or else the seeds, whole and cut short.

#include <cstdio>
#include <exception>

#include "fuzz/harness.hpp"

int main(int count, char** arguments) {
    using namespace swathe::fuzz;
    const auto try_one = [](std::string_view input) {
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    };
    try {
        for (int file = 1; file < count; ++file) try_one(bytes_of_file(arguments[file]));
        if (count > 1) return 0;
        for (const std::string& seed : seeds()) {
            exercise(seed);
            for (std::size_t eighths = 0; eighths < 8; ++eighths)
                try_one(std::string_view(seed).substr(0, seed.size() * eighths / 8));
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
