#pragma once

namespace swathe {

// While one exists, whatever is written to standard error is held back, and then thrown away unless it is
// passed on. Sound and VR libraries print a page of errors as they look for a device, and cannot all be told
// not to.
class HeldStderr {
public:
    // Nothing is held if that environment variable is set, since whoever asks for a log wants to read it.
    explicit HeldStderr(const char* log_variable);
    ~HeldStderr();
    HeldStderr(const HeldStderr&) = delete;
    HeldStderr& operator=(const HeldStderr&) = delete;

    void pass_on() { passed_on_ = true; }

private:
    int held_ = -1, original_ = -1;  // descriptors
    bool passed_on_ = false;
};

}  // namespace swathe
