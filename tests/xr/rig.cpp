#include "xr/rig.hpp"

#include <doctest/doctest.h>
#include <epoxy/gl.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <sstream>
#include <utility>

#include "core/error.hpp"

namespace swathe::test {
namespace {

// The server ends when this program does, however that happens.
std::string start_x_server() {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const std::string report_to = std::to_string(ends[1]);
    if (fork() == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execlp("Xvfb", "Xvfb", "-displayfd", report_to.c_str(), "-screen", "0", "320x240x24", "-noreset",
               "-nolisten", "tcp", nullptr);
        _exit(1);
    }
    close(ends[1]);
    std::string display = ":";
    for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display += digit;
    close(ends[0]);
    REQUIRE_MESSAGE(display.size() > 1, "Xvfb did not start");
    return display;
}

}  // namespace

platform::Window& window_by(platform::Window::Kind kind) {
    static const std::string display = start_x_server();
    static std::optional<platform::Window> window;
    static platform::Window::Kind last_kind = kind;
    setenv("DISPLAY", display.c_str(), 1);
    if (std::exchange(last_kind, kind) != kind || !window) window.emplace(kind, glm::ivec2(64, 32));
    return *window;
}

glm::ivec3 pixel_of(unsigned framebuffer, glm::ivec2 place) {
    glm::u8vec4 pixel{0};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadPixels(place.x, place.y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel.x);
    return {pixel.r, pixel.g, pixel.b};
}

void fill(unsigned framebuffer, glm::ivec2 corner, glm::ivec2 size, glm::ivec3 colour) {
    glm::vec4 value{glm::vec3(colour) / 255.0f, 1.0f};
    glEnable(GL_SCISSOR_TEST);
    glScissor(corner.x, corner.y, size.x, size.y);
    glClearNamedFramebufferfv(framebuffer, GL_COLOR, 0, &value.x);
    glDisable(GL_SCISSOR_TEST);
}

MockRuntime::MockRuntime(const std::string& steps, bool validated) : standard_error_(dup(STDERR_FILENO)) {
    setenv("XR_RUNTIME_JSON", SWATHE_MOCK_RUNTIME, 1);
    setenv("MOCK_XR_STEPS", folder_.write("steps.txt", steps + "\n").c_str(), 1);
    setenv("MOCK_XR_FOLDER", folder_.path("").c_str(), 1);
    setenv("XR_ENABLE_API_LAYERS", validated ? "XR_APILAYER_LUNARG_core_validation" : "", 1);
    setenv("XR_CORE_VALIDATION_EXPORT_TYPE", "text", 1);
    setenv("XR_CORE_VALIDATION_FILE_NAME", folder_.path("printed.txt").c_str(), 1);
    const int printed = open(folder_.path("printed.txt").c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600);
    dup2(printed, STDERR_FILENO);
    close(printed);
}

MockRuntime::~MockRuntime() {
    dup2(standard_error_, STDERR_FILENO);
    close(standard_error_);
    const std::string printed = take_printed();
    CHECK_MESSAGE(printed.empty(), printed);
}

std::string MockRuntime::take_printed() {
    const std::string all = folder_.read("printed.txt");
    if (heard_ == 0 && all.starts_with("Core Validation output type")) heard_ = all.find('\n') + 1;
    return all.substr(std::exchange(heard_, all.size()));
}

std::string MockRuntime::logged(std::string_view start) const {
    std::string found;
    std::istringstream lines(folder_.read("xr.log"));
    for (std::string frame, line; std::getline(lines >> frame >> std::ws, line);) {
        if (line.starts_with(start)) found.append(found.empty() ? "" : ", ").append(line);
    }
    return found;
}

glm::ivec3 MockRuntime::shown_at(glm::ivec2 place) const {
    std::istringstream file(folder_.read("eyes.ppm"));
    std::string skipped;
    int width = 0;
    file >> skipped >> width >> skipped >> skipped;
    file.ignore(1 + 3 * (place.y * width + place.x));
    return {file.get(), file.get(), file.get()};
}

// The validation layer of OpenXR 1.0.20 is built without EGL, and refuses its binding.
Rig::Rig(const std::string& steps, platform::Window::Kind kind)
    : MockRuntime(steps, kind == platform::Window::Kind::on_x11) {
    window_by(kind);
    headset.emplace(runtime);
}

Frame Rig::play(int frames) {
    Frame frame;
    for (int i = 0; i < frames; ++i) {
        frame = {.presence = headset->poll(), .readings = headset->begin_frame()};
        if (!frame.readings) continue;
        headset->end_frame([&](std::span<const xr::Eye, 2> eyes) {
            frame.eyes = {eyes[0], eyes[1]};
            paint(eyes);
        });
    }
    return frame;
}

std::string refusal_of(FunctionRef<void()> attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    }
    return "nothing was refused";
}

}  // namespace swathe::test
