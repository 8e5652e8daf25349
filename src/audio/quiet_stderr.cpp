#include "audio/quiet_stderr.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace swathe::audio {

QuietStderr::QuietStderr() {
    // Whoever asks for OpenAL's log is trying to find out why there is no sound.
    if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) return;

    std::fflush(stderr);
    original_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (original_ < 0) return;
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere < 0) return;
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

QuietStderr::~QuietStderr() {
    if (original_ < 0) return;
    std::fflush(stderr);
    dup2(original_, STDERR_FILENO);
    close(original_);
}

}  // namespace swathe::audio
