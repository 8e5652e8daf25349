#pragma once

#include <array>
#include <vector>

#include "render/gl.hpp"

namespace swathe::render {

// A range of a buffer that holds `count` items.
struct Slice {
    GLuint buffer = 0;
    GLintptr offset = 0;
    GLsizei stride = 0, count = 0;

    void bind_as_instances(GLuint vertex_array) const {
        glVertexArrayVertexBuffer(vertex_array, 1, buffer, offset, stride);
    }
    // The GPU makes the copy, in its turn, so nothing waits for a frame that is still reading there.
    void copy_to(GLuint target, GLintptr at) const {
        if (count > 0) glCopyNamedBufferSubData(buffer, target, offset, at, GLsizeiptr{stride} * count);
    }
    // The same for a buffer of these items alone.
    void copy_to_slots(GLuint target, GLuint first) const { copy_to(target, GLintptr{stride} * first); }
    void bind_as(GLenum target, GLuint index) const {
        glBindBufferRange(target, index, buffer, offset, GLsizeiptr{stride} * count);
    }
};

// All that is written for one frame goes here. Three mapped buffers take turns, each behind a fence, so the
// processor never writes what the GPU is reading and never waits for the frame before.
class Stream {
public:
    Stream() = default;
    ~Stream();
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;

    void begin_frame();
    void end_frame();

    template <class Item>
    [[nodiscard]] Slice write(std::span<const Item> items) {
        return write(std::as_bytes(items), sizeof(Item));
    }
    template <class Item>
    [[nodiscard]] Slice write(const std::vector<Item>& items) {
        return write(std::span(items));
    }

private:
    struct Turn {
        gl::Buffer buffer;
        std::span<std::byte> memory;
        GLsync fence = nullptr;
        std::vector<gl::Buffer> outgrown;  // still in use until the fence
    };

    Slice write(std::span<const std::byte> bytes, std::size_t stride);

    std::array<Turn, 3> turns_;
    std::size_t turn_ = 0, used_ = 0;
};

// Items on their way to the GPU. Its memory is kept from frame to frame.
template <class Item>
struct Batch {
    std::vector<Item> items;
    Slice uploaded;

    void upload(Stream& stream) {
        uploaded = stream.write(items);
        items.clear();
    }
};

}  // namespace swathe::render
