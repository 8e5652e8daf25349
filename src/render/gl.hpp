#pragma once

#include <epoxy/gl.h>

#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/image.hpp"
#include "view/view.hpp"

// Owners of OpenGL objects, and the few ways in which this renderer makes them.
namespace swathe::render::gl {

enum class Kind : std::uint8_t { buffer, texture, framebuffer, vertex_array, program };
void destroy(Kind kind, GLuint name);

template <Kind kind>
class Object {
public:
    explicit Object(GLuint name = 0) : name_(name) {}
    ~Object() { destroy(kind, name_); }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    operator GLuint() const { return name_; }

private:
    GLuint name_;
};
using Buffer = Object<Kind::buffer>;
using Texture = Object<Kind::texture>;
using Framebuffer = Object<Kind::framebuffer>;
using VertexArray = Object<Kind::vertex_array>;
using Program = Object<Kind::program>;

// The two states in which the world is drawn.
void begin_solids();
void begin_light_and_smoke();

// OpenGL takes an offset into a bound buffer as a pointer.
[[nodiscard]] inline const void* as_pointer(GLintptr offset) {
    return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

// Both stages come from data/shaders/<name>.glsl. `variants` are macros to define, or empty.
[[nodiscard]] Program make_program(std::string_view name, view::Quality quality,
                                   std::initializer_list<std::string_view> variants = {});

// The same for a compute shader.
[[nodiscard]] Program make_compute_program(std::string_view name, std::string_view variant);

[[nodiscard]] Buffer make_buffer(std::span<const std::byte> bytes);
// For shaders to fill. It starts as zeros.
[[nodiscard]] Buffer make_storage(std::size_t bytes);

// Waits for the GPU, so it is for reports and tests, and never for a frame.
template <class Item>
[[nodiscard]] std::vector<Item> read_back(GLuint buffer, std::size_t count, GLintptr offset = 0) {
    std::vector<Item> items(count);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(buffer, offset, static_cast<GLsizeiptr>(count * sizeof(Item)), items.data());
    return items;
}

// Mipmapped and repeating. The target is GL_TEXTURE_2D for one image or GL_TEXTURE_2D_ARRAY.
[[nodiscard]] Texture make_texture(GLenum target, std::span<const Image> layers, float anisotropy = 1.0f,
                                   GLenum format = GL_RGBA8);

// Half the cost of blending two, with no GPU.
inline void use_one_mipmap(GLuint texture) {
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

// A picture to draw into and then read.
struct Target {
    glm::ivec2 size{0};
    Texture colour, depth;
    Framebuffer framebuffer;

    void bind() const { bind(size); }
    // To draw into its lower left only.
    void bind(glm::ivec2 used) const;
    // Its colour. It waits for the GPU.
    [[nodiscard]] Image read() const;
};
// A format of GL_NONE leaves that part out. Depth alone makes a shadow map.
[[nodiscard]] Target make_target(glm::ivec2 size, GLenum colour, GLenum depth = GL_NONE, int samples = 1);

struct Attribute {
    GLint components;
    std::size_t offset;
    GLenum type = GL_FLOAT;  // any other stays an integer,
    bool fraction = false;   // unless it is a fraction of its largest value
};
// Attributes take locations in order: the vertices' from binding 0, then the instances' from binding 1.
[[nodiscard]] VertexArray make_vertex_array(std::initializer_list<Attribute> vertex = {},
                                            std::initializer_list<Attribute> instance = {});

// The indices of that many quads, each of four vertices in quad_corner()'s order.
[[nodiscard]] Buffer make_quad_indices(int quads);

}  // namespace swathe::render::gl
