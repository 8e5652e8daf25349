#include "xr/gag.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <exception>

namespace swathe::xr {

Gag::Gag()
    : held_(memfd_create("held", MFD_CLOEXEC)), standard_error_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (held_ >= 0 && standard_error_ >= 0) dup2(held_, STDERR_FILENO);
}

Gag::~Gag() {
    dup2(standard_error_, STDERR_FILENO);
    std::array<char, 4096> words{};
    lseek(held_, 0, SEEK_SET);
    for (ssize_t count = 0;
         std::uncaught_exceptions() == 0 && (count = read(held_, words.data(), words.size())) > 0;)
        std::fwrite(words.data(), 1, static_cast<std::size_t>(count), stderr);
    close(held_);
    close(standard_error_);
}

}  // namespace swathe::xr
