#pragma once

#include <memory>
#include <string>

namespace swathe::xr {

// The OpenXR runtime, and the headset that it has found. It needs no window and no OpenGL.
class Runtime {
public:
    // Throws InputError, which says what to install, start or plug in.
    Runtime();
    ~Runtime();
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    // Of the headset and the runtime, for people.
    [[nodiscard]] std::string description() const;
    // Whether it takes an EGL context, as well as a GLX one.
    [[nodiscard]] bool takes_egl() const;

    struct Handles;  // for this room's own files
    [[nodiscard]] const Handles& handles() const { return *handles_; }

private:
    std::unique_ptr<Handles> handles_;
};

}  // namespace swathe::xr
