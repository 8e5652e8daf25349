#include "embedded/embedded.hpp"

#include <stdexcept>
#include <string>

namespace swathe::embedded {

std::string_view file(std::string_view name) {
    for (const File& candidate : files()) {
        if (candidate.name == name) return candidate.bytes;
    }
    throw std::logic_error("data/" + std::string(name) + " is not built in");
}

}  // namespace swathe::embedded
