#include "app/program.hpp"

#include <doctest/doctest.h>
#include <stb_image.h>
#include <sys/wait.h>

#include <cstring>
#include <glm/vec3.hpp>
#include <sstream>

namespace swathe::test {

nlohmann::json Outcome::json() const {
    REQUIRE_MESSAGE(status == 0, err);
    return nlohmann::json::parse(out);
}

Outcome Program::shell(std::string_view line) const {
    put("command.sh",
        "unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER\nexport ALSOFT_DRIVERS=null SWATHE_GL_DEBUG=1\n"
        "export XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/data\n" +
            std::string(line));
    setenv("SWATHE", SWATHE_PROGRAM, 1);
    setenv("SWATHE_FOLDER", path("").c_str(), 1);
    const int status = std::system(R"(cd "$SWATHE_FOLDER" && bash command.sh >out.txt 2>err.txt)");
    Outcome outcome{WEXITSTATUS(status), read("out.txt"), read("err.txt")};
    // A sanitizer ends the program with status 1, which would pass for a refusal.
    for (const std::string_view complaint :
         {"swathe: OpenGL error", "swathe: OpenGL warning", "Sanitizer", ": runtime error: "})
        CHECK_FALSE_MESSAGE(outcome.says(complaint), outcome.err);
    return outcome;
}

std::vector<nlohmann::json> Program::trace(std::string_view name) const {
    std::vector<nlohmann::json> ticks;
    std::istringstream lines(read(name));
    for (std::string line; std::getline(lines, line);) ticks.push_back(nlohmann::json::parse(line));
    return ticks;
}

Image Program::picture(std::string_view name) const {
    glm::ivec3 size{0};
    stbi_uc* bytes = stbi_load(path(name).c_str(), &size.x, &size.y, &size.z, 4);
    REQUIRE(bytes != nullptr);
    Image image(size.x, size.y);
    std::memcpy(static_cast<void*>(image.pixels.data()), bytes, 4 * image.pixels.size());
    stbi_image_free(bytes);
    return image;
}

int count_events(const std::vector<nlohmann::json>& trace, std::string_view type) {
    int count = 0;
    for (const nlohmann::json& tick : trace) {
        for (const nlohmann::json& event : tick.at("events")) count += event.at("type") == type ? 1 : 0;
    }
    return count;
}

}  // namespace swathe::test
