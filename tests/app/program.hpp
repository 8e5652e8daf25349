#pragma once

#include <nlohmann/json.hpp>

#include "core/image.hpp"
#include "support/scratch.hpp"

namespace swathe::test {

struct Outcome {
    int status = -1;
    std::string out, err;

    [[nodiscard]] nlohmann::json json() const;
    [[nodiscard]] bool says(std::string_view words) const { return err.find(words) != std::string::npos; }
};

// Runs the built program as a user would, in a folder of its own with no display. A word from OpenGL's debug
// output or from a sanitizer fails the test.
class Program : public Scratch {
public:
    // In the line, $SWATHE is the program.
    [[nodiscard]] Outcome shell(std::string_view line) const;
    [[nodiscard]] Outcome run(std::string_view arguments) const {
        return shell("\"$SWATHE\" " + std::string(arguments));
    }
    // Requires success.
    [[nodiscard]] nlohmann::json json(std::string_view arguments) const { return run(arguments).json(); }

    void put(std::string_view name, std::string_view bytes) const { static_cast<void>(write(name, bytes)); }
    [[nodiscard]] std::vector<nlohmann::json> trace(std::string_view name) const;
    [[nodiscard]] Image picture(std::string_view name) const;
};

[[nodiscard]] int count_events(const std::vector<nlohmann::json>& trace, std::string_view type);

}  // namespace swathe::test
