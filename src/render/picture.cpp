#include "render/picture.hpp"

#include "render/gl.hpp"

namespace swathe::render {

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
    return storage_->target.read();
}

}  // namespace swathe::render
