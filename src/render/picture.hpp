#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "core/image.hpp"

namespace swathe::render {

// Where one view is drawn to.
struct Canvas {
    unsigned framebuffer = 0;  // the window's
    glm::ivec2 size{0};

    [[nodiscard]] float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

// A canvas that is not on any screen.
class Picture {
public:
    explicit Picture(glm::ivec2 size);
    ~Picture();
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    [[nodiscard]] Canvas canvas() const;
    [[nodiscard]] Image read() const;

private:
    struct Storage;
    std::unique_ptr<Storage> storage_;
};

}  // namespace swathe::render
