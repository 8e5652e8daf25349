#pragma once

#include <functional>
#include <glm/vec4.hpp>
#include <map>
#include <string>
#include <utility>

#include "core/image.hpp"

namespace swathe::formats {

// The textures of one file. Each is decoded once, and one that cannot be used costs only a warning.
class TextureShelf {
public:
    static constexpr std::size_t most_pixels = std::size_t{1} << 29U;

    explicit TextureShelf(std::vector<std::string>& warnings) : warnings_(warnings) {}

    // Returns its index, or -1. `place` tells textures apart, and `fetch` may throw InputError.
    int add(const std::string& place, const std::function<std::string()>& fetch);
    // From 0 to 1. It is worked out once, however many materials ask.
    [[nodiscard]] glm::vec4 mean_of(int index);
    [[nodiscard]] std::vector<Image> take() { return std::exchange(images_, {}); }

private:
    std::vector<std::string>& warnings_;
    std::map<std::string, int> known_;
    std::vector<Image> images_;
    std::map<int, glm::vec4> means_;
    std::size_t pixels_ = 0;
};

}  // namespace swathe::formats
