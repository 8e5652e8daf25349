#include "render/gl.hpp"
#include "render/renderer.hpp"
#include "view/software_renderer.hpp"

namespace swathe::render {

bool is_software_renderer() {
    return view::names_a_software_renderer(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

view::Quality suitable_quality() {
    return is_software_renderer() ? view::Quality::low : view::Quality::high;
}

void wait_for_gpu() {
    glFinish();
}

struct Picture::Storage {
    gl::Target target;
};

Picture::Picture(glm::ivec2 size)
    : storage_(std::make_unique<Storage>(Storage{gl::make_target(size, GL_RGBA8)})) {}

Picture::~Picture() = default;

Canvas Picture::canvas() const {
    return {storage_->target.framebuffer, storage_->target.size};
}

Image Picture::read() const {
    Image image(storage_->target.size.x, storage_->target.size.y);
    const auto bytes = static_cast<GLsizei>(std::span(image.pixels).size_bytes());
    glGetTextureImage(storage_->target.colour, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes, image.pixels.data());
    for (int y = 0; y < image.height / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width, &image.at(0, image.height - 1 - y));
    }
    return image;
}

}  // namespace swathe::render
