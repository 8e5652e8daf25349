#include "audio/short_periods.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <string_view>

namespace swathe::audio {
namespace {

constexpr const char* variable = "ALSOFT_CONF";

// Half a tick each, and 33 ms in all.
constexpr std::string_view settings = "[general]\nfrequency = 48000\nperiod_size = 400\nperiods = 4\n";

}  // namespace

ShortPeriods::ShortPeriods() {
    if (std::getenv(variable) != nullptr) return;
    file_ = memfd_create("alsoft.conf", MFD_CLOEXEC);
    if (file_ < 0 || write(file_, settings.data(), settings.size()) != std::ssize(settings)) return;
    setenv(variable, ("/proc/self/fd/" + std::to_string(file_)).c_str(), 0);
}

ShortPeriods::~ShortPeriods() {
    if (file_ < 0) return;
    unsetenv(variable);
    close(file_);
}

}  // namespace swathe::audio
