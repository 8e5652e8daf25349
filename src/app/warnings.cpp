#include "app/warnings.hpp"

#include <cstdio>
#include <mutex>
#include <utility>

#include "core/encoding.hpp"

namespace swathe::app {
namespace {

std::mutex warnings_mutex;
std::vector<std::string> untaken_warnings;

}  // namespace

void tell(std::string_view words) {
    std::fprintf(stderr, "swathe: %s\n", printable(words).c_str());
}

void warn(std::string_view words) {
    constexpr std::size_t most_kept = 3;
    tell(words);
    const std::lock_guard lock(warnings_mutex);
    if (untaken_warnings.size() < most_kept) untaken_warnings.push_back(printable(words));
}

std::vector<std::string> take_warnings() {
    const std::lock_guard lock(warnings_mutex);
    return std::exchange(untaken_warnings, {});
}

}  // namespace swathe::app
