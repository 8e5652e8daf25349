#include "render/gl.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>

#include "embedded/embedded.hpp"
#include "render/driver.hpp"

namespace swathe::render::gl {
namespace {

void attach_stage(GLuint program, GLenum stage, std::string_view name, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::string log(4096, '\0');
    glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_FALSE)
        throw std::runtime_error(fmt::format("the driver refused {}.glsl: {}", name, log.c_str()));
}

void link_stages(GLuint program, std::string_view name) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    std::string log(4096, '\0');
    glGetProgramInfoLog(program, static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw std::runtime_error(fmt::format("the driver could not link {}.glsl: {}", name, log.c_str()));
}

// Macros, the files that every shader shares, the one that its "// uses:" line names, and the shader.
// tools/lint does the same.
std::string assemble(std::string_view name, view::Quality quality,
                     std::initializer_list<std::string_view> variants) {
    constexpr std::string_view uses = "\n// uses: ";
    std::string body = fmt::format("#define QUALITY {}\n", static_cast<int>(quality));
    for (const std::string_view variant : variants) {
        if (!variant.empty()) body += fmt::format("#define {}\n", variant);
    }
    body += embedded::file("shaders/common/frame.glsl");
    body += embedded::file("shaders/common/lighting.glsl");
    body += embedded::file("shaders/common/bodies.glsl");
    const std::string_view shader = embedded::file(fmt::format("shaders/{}.glsl", name));
    if (const std::size_t line = shader.find(uses); line != std::string_view::npos) {
        const std::string_view rest = shader.substr(line + uses.size());
        body += embedded::file(fmt::format("shaders/{}", rest.substr(0, rest.find_first_of("\r\n"))));
    }
    return fmt::format("{}#line 1\n{}", body, shader);
}

Texture make_attachment(glm::ivec2 size, GLenum format, int samples) {
    GLuint name = 0;
    glCreateTextures(samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D, 1, &name);
    if (samples > 1) {
        glTextureStorage2DMultisample(name, samples, format, size.x, size.y, GL_TRUE);
    } else {
        glTextureStorage2D(name, 1, format, size.x, size.y);
        glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTextureParameteri(name, axis, GL_CLAMP_TO_EDGE);
    }
    return Texture(name);
}

}  // namespace

void destroy(Kind kind, GLuint name) {
    if (name == 0) return;
    switch (kind) {
        case Kind::buffer: return glDeleteBuffers(1, &name);
        case Kind::texture: return glDeleteTextures(1, &name);
        case Kind::framebuffer: return glDeleteFramebuffers(1, &name);
        case Kind::vertex_array: return glDeleteVertexArrays(1, &name);
        case Kind::program: return glDeleteProgram(name);
    }
}

void begin_solids() {
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glDepthFunc(GL_GEQUAL);
    glClearDepth(0.0);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void begin_light_and_smoke() {
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Program make_program(std::string_view name, view::Quality quality,
                     std::initializer_list<std::string_view> variants) {
    const std::string body = assemble(name, quality, variants);
    Program program(glCreateProgram());
    attach_stage(program, GL_VERTEX_SHADER, name, "#version 450 core\n#define VERTEX\n" + body);
    attach_stage(program, GL_FRAGMENT_SHADER, name, "#version 450 core\n#define FRAGMENT\n" + body);
    link_stages(program, name);
    return program;
}

Program make_compute_program(std::string_view name, std::string_view variant) {
    Program program(glCreateProgram());
    attach_stage(program, GL_COMPUTE_SHADER, name,
                 "#version 450 core\n#define COMPUTE\n" + assemble(name, view::Quality::low, {variant}));
    link_stages(program, name);
    return program;
}

Buffer make_storage(std::size_t bytes) {
    GLuint name = 0;
    glCreateBuffers(1, &name);
    glNamedBufferStorage(name, static_cast<GLsizeiptr>(bytes), nullptr, 0);
    glClearNamedBufferData(name, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
    return Buffer(name);
}

Buffer make_buffer(std::span<const std::byte> bytes) {
    GLuint name = 0;
    glCreateBuffers(1, &name);
    glNamedBufferStorage(name, std::ssize(bytes), bytes.data(), 0);
    return Buffer(name);
}

Texture make_texture(GLenum target, std::span<const Image> layers, float anisotropy, GLenum format) {
    const int width = layers.front().width;
    const int height = layers.front().height;
    const auto levels = static_cast<GLsizei>(std::bit_width(static_cast<unsigned>(std::max(width, height))));
    GLuint name = 0;
    glCreateTextures(target, 1, &name);
    if (target == GL_TEXTURE_2D) {
        glTextureStorage2D(name, levels, format, width, height);
        glTextureSubImage2D(name, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                            layers.front().pixels.data());
    } else {
        glTextureStorage3D(name, levels, format, width, height, static_cast<GLsizei>(layers.size()));
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            glTextureSubImage3D(name, 0, 0, 0, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                                layers[layer].pixels.data());
        }
    }
    glGenerateTextureMipmap(name);
    glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    // llvmpipe's filter visits a pixel's whole footprint, which on a face seen edge-on takes minutes.
    if (anisotropy > 1.0f && !is_software_renderer() &&
        epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        glTextureParameterf(name, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
    }
    return Texture(name);
}

void Target::bind(glm::ivec2 used) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, used.x, used.y);
}

Image Target::read() const {
    Image image(size.x, size.y);
    const auto bytes = static_cast<GLsizei>(std::span(image.pixels).size_bytes());
    glGetTextureImage(colour, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes, image.pixels.data());
    for (int y = 0; y < image.height / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width, &image.at(0, image.height - 1 - y));
    }
    return image;
}

Target make_target(glm::ivec2 size, GLenum colour, GLenum depth, int samples) {
    GLuint name = 0;
    glCreateFramebuffers(1, &name);
    Target target{size, Texture(), Texture(), Framebuffer(name)};
    if (colour != GL_NONE) {
        target.colour = make_attachment(size, colour, samples);
        glNamedFramebufferTexture(name, GL_COLOR_ATTACHMENT0, target.colour, 0);
    }
    if (depth != GL_NONE) {
        target.depth = make_attachment(size, depth, samples);
        glNamedFramebufferTexture(name, GL_DEPTH_ATTACHMENT, target.depth, 0);
    }
    if (colour == GL_NONE) {
        // Depth is reversed, so the border's zero is as far from the sun as can be: outside the map all is
        // lit.
        glNamedFramebufferDrawBuffer(name, GL_NONE);
        glTextureParameteri(target.depth, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glTextureParameteri(target.depth, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTextureParameteri(target.depth, axis, GL_CLAMP_TO_BORDER);
    }
    if (glCheckNamedFramebufferStatus(name, GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error(
            fmt::format("the driver cannot draw a picture of {}x{}; try a smaller size or a lower quality",
                        size.x, size.y));
    }
    return target;
}

VertexArray make_vertex_array(std::initializer_list<Attribute> vertex,
                              std::initializer_list<Attribute> instance) {
    GLuint name = 0;
    glCreateVertexArrays(1, &name);
    glVertexArrayBindingDivisor(name, 1, 1);
    GLuint location = 0;
    for (const GLuint binding : {0U, 1U}) {
        for (const Attribute& attribute : binding == 0 ? vertex : instance) {
            const auto offset = static_cast<GLuint>(attribute.offset);
            glEnableVertexArrayAttrib(name, location);
            if (attribute.type == GL_FLOAT || attribute.fraction) {
                glVertexArrayAttribFormat(name, location, attribute.components, attribute.type,
                                          attribute.fraction ? GL_TRUE : GL_FALSE, offset);
            } else {
                glVertexArrayAttribIFormat(name, location, attribute.components, attribute.type, offset);
            }
            glVertexArrayAttribBinding(name, location++, binding);
        }
    }
    return VertexArray(name);
}

Buffer make_quad_indices(int quads) {
    std::vector<GLuint> indices;
    for (int quad = 0; quad < quads; ++quad) {
        for (const int corner : {0, 2, 1, 1, 2, 3}) indices.push_back(4 * quad + corner);
    }
    return make_buffer(std::as_bytes(std::span(indices)));
}

}  // namespace swathe::render::gl
