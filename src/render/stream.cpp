#include "render/stream.hpp"

#include <cstring>

namespace swathe::render {

Stream::~Stream() {
    for (const Turn& turn : turns_) glDeleteSync(turn.fence);
}

void Stream::begin_frame() {
    constexpr GLuint64 patience = 1'000'000'000;  // ns
    turn_ = (turn_ + 1) % turns_.size();
    used_ = 0;
    Turn& turn = turns_[turn_];
    while (turn.fence != nullptr &&
           glClientWaitSync(turn.fence, GL_SYNC_FLUSH_COMMANDS_BIT, patience) == GL_TIMEOUT_EXPIRED) {
    }
    glDeleteSync(std::exchange(turn.fence, nullptr));
    turn.outgrown.clear();
}

void Stream::end_frame() {
    turns_[turn_].fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

Slice Stream::write(std::span<const std::byte> bytes, std::size_t stride) {
    constexpr std::size_t alignment = 256;  // the most that OpenGL may ask of a bound range
    constexpr std::size_t least_size = std::size_t{2} << 20U;
    constexpr GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    if (bytes.empty()) return {};
    Turn& turn = turns_[turn_];
    if (used_ + bytes.size() > turn.memory.size()) {
        const std::size_t size = std::max(2 * (used_ + bytes.size()), least_size);
        GLuint name = 0;
        glCreateBuffers(1, &name);
        glNamedBufferStorage(name, static_cast<GLsizeiptr>(size), nullptr, access);
        turn.outgrown.push_back(std::exchange(turn.buffer, gl::Buffer(name)));
        turn.memory = {
            static_cast<std::byte*>(glMapNamedBufferRange(name, 0, static_cast<GLsizeiptr>(size), access)),
            size};
        if (turn.memory.data() == nullptr) throw std::bad_alloc();
        used_ = 0;
    }
    std::memcpy(turn.memory.data() + used_, bytes.data(), bytes.size());
    const Slice slice{turn.buffer, static_cast<GLintptr>(used_), static_cast<GLsizei>(stride),
                      static_cast<GLsizei>(bytes.size() / stride)};
    used_ += (bytes.size() + alignment - 1) / alignment * alignment;
    return slice;
}

}  // namespace swathe::render
