#include "core/held_stderr.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace swathe {

HeldStderr::HeldStderr(const char* log_variable) {
    if (std::getenv(log_variable) != nullptr) return;
    std::fflush(stderr);
    original_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (original_ < 0) return;
    held_ = memfd_create("stderr", MFD_CLOEXEC);
    if (held_ >= 0) dup2(held_, STDERR_FILENO);
}

HeldStderr::~HeldStderr() {
    if (original_ < 0) return;
    std::fflush(stderr);
    dup2(original_, STDERR_FILENO);
    close(original_);
    if (held_ < 0) return;
    std::array<char, 4096> words{};
    lseek(held_, 0, SEEK_SET);
    for (ssize_t count = 0; passed_on_ && (count = read(held_, words.data(), words.size())) > 0;)
        std::fwrite(words.data(), 1, static_cast<std::size_t>(count), stderr);
    close(held_);
}

}  // namespace swathe
