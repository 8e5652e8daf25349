#include <doctest/doctest.h>
#include <epoxy/gl.h>
#include <fcntl.h>
#include <unistd.h>

#include "platform/window.hpp"
#include "support/scratch.hpp"

using namespace swathe;

TEST_CASE_FIXTURE(test::Scratch,
                  "a wrong call to OpenGL is reported by name, but only with SWATHE_GL_DEBUG") {
    const auto complaints_with = [this](const char* setting) {
        setenv("SWATHE_GL_DEBUG", setting, 1);
        const platform::Window context(platform::Window::Kind::off_screen, {16, 16});
        const int original = dup(STDERR_FILENO), log = creat(path("log").c_str(), 0600);
        dup2(log, STDERR_FILENO);
        glEnable(GL_TRIANGLES);
        dup2(original, STDERR_FILENO);
        close(original);
        close(log);
        return read("log");
    };
    CHECK(complaints_with("0").empty());
    CHECK(complaints_with("1").find("swathe: OpenGL error: GL_INVALID_ENUM") != std::string::npos);
}
