#pragma once

namespace swathe::audio {

// While one exists, whatever is written to standard error is thrown away. ALSA, JACK and OpenAL print
// a page of errors there as they look for a sound card, and share no other way to be told not to.
class QuietStderr {
public:
    QuietStderr();
    ~QuietStderr();
    QuietStderr(const QuietStderr&) = delete;
    QuietStderr& operator=(const QuietStderr&) = delete;

private:
    int original_ = -1;  // a copy of the real descriptor, or -1 if it was left alone
};

}  // namespace swathe::audio
