#include "app/warnings.hpp"

#include <cstdio>
#include <mutex>
#include <utility>

namespace swathe::app {
namespace {

std::mutex warnings_mutex;
std::vector<std::string> untaken_warnings;

}  // namespace

void warn(std::string words) {
    constexpr std::size_t most_kept = 3;
    std::fprintf(stderr, "swathe: %s\n", words.c_str());
    const std::lock_guard lock(warnings_mutex);
    if (untaken_warnings.size() < most_kept) untaken_warnings.push_back(std::move(words));
}

std::vector<std::string> take_warnings() {
    const std::lock_guard lock(warnings_mutex);
    return std::exchange(untaken_warnings, {});
}

}  // namespace swathe::app
