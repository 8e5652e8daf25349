#include "render/coat.hpp"

#include <stb_image_resize.h>

#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

constexpr std::size_t most_texels = std::size_t{32} << 20U;
constexpr std::size_t most_layers = 2048;  // that OpenGL promises

Image resized(const Image& image, int size) {
    if (image.width == size && image.height == size) return image;
    Image result(size, size);
    // Alpha is filtered apart from colour, since an opaque material may keep anything in it.
    stbir_resize_uint8_generic(&image.pixels.front().x, image.width, image.height, 0,
                               &result.pixels.front().x, size, size, 0, 4, 3, STBIR_FLAG_ALPHA_PREMULTIPLIED,
                               STBIR_EDGE_CLAMP, STBIR_FILTER_TRIANGLE, STBIR_COLORSPACE_SRGB, nullptr);
    return result;
}

// The first layer is white, for materials with no texture.
gl::Texture make_layers(const Preset& preset, std::span<const Image* const> images) {
    int size = 1;
    for (const Image* image : images) size = std::max({size, image->width, image->height});
    size = std::min(size, 2 * preset.panel_size);
    while ((images.size() + 1) * size * size > most_texels) size /= 2;
    std::vector<Image> layers{Image(size, size, glm::u8vec4(255))};
    for (const Image* image : images) layers.push_back(resized(*image, size));
    return gl::make_texture(GL_TEXTURE_2D_ARRAY, layers, preset.anisotropy, GL_SRGB8_ALPHA8);
}

}  // namespace

float bare_heat_of(const mesh::Model& model) {
    const auto dark = std::ranges::count_if(model.mesh.vertices, [&](const mesh::Vertex& vertex) {
        const mesh::Material& material = model.materials[vertex.material];
        return material.colour_texture < 0 && material.colour.g * vertex.colour.g < 0.2f;
    });
    const bool has_lamps = std::ranges::any_of(
        model.materials, [](const mesh::Material& material) { return material.emissive.r > 1.0f; });
    return has_lamps && 4 * dark > std::ssize(model.mesh.vertices) ? 0.0f : 1.0f;
}

Coat::Coat(const Preset& preset, const mesh::Model& model)
    : quality_(preset.quality), bare_heat_(bare_heat_of(model)) {
    std::vector<const Image*> images;
    const auto layer_of = [&](int texture) {
        if (texture < 0 || model.textures[texture].pixels.empty()) return 0.0f;
        const auto index = std::ranges::find(images, &model.textures[texture]) - images.begin();
        if (index + 1 == most_layers) return 0.0f;
        if (index == std::ssize(images)) images.push_back(&model.textures[texture]);
        return static_cast<float>(index + 1);
    };
    for (const mesh::Material& material : model.materials) {
        const float colour = layer_of(material.colour_texture);
        maps_.emplace_back(colour, layer_of(material.emissive_texture), material.alpha_cutoff);
        cut_out_ = cut_out_ || (colour > 0.0f && material.alpha_cutoff > 0.0f);
    }
    if (!images.empty()) layers_ = make_layers(preset, images);
}

gl::Program Coat::make_program(std::string_view name, std::string_view variant) const {
    gl::Program program = gl::make_program(
        name, quality_, {variant, layers_ != 0 ? "TEXTURED" : "", cut_out_ ? "CUT_OUT" : ""});
    glProgramUniform1f(program, glGetUniformLocation(program, "bare_heat"), bare_heat_);
    return program;
}

void Coat::bind() const {
    if (layers_ != 0) glBindTextureUnit(coat_unit, layers_);
}

}  // namespace swathe::render
