#include "render/horde/culler.hpp"

#include "game/game.hpp"

namespace swathe::render {
namespace {

// All as in data/shaders/horde_cull.glsl, which explains them.
struct CullUniforms {
    std::array<glm::vec4, 8> planes;
    glm::vec4 lod_pixels;
    float least_pixels, band, pixels_at_one_metre, margin;
    float lag, seconds_back, tighten, loosen;
    std::uint32_t rows, capacity, kind_count, triangle_budget;
    std::uint32_t views;
    float dissolved;
    std::array<float, 2> unused;
};
constexpr GLuint cull_uniforms_binding = 1;
constexpr GLuint kinds_binding = 2;
constexpr GLuint tickets_binding = 4;
constexpr GLuint horde_census_binding = 5;
constexpr GLuint figures_binding = 6;
constexpr GLuint levels_binding = 7;
constexpr GLuint cull_threads = 64;
constexpr std::size_t size_bins = 128;
constexpr std::size_t horde_census_bytes = (7 * Troupe::most_kinds + 1) * sizeof(DrawCommand) +
                                           sizeof(float) +
                                           2 * (2 * Troupe::most_kinds + 1) * size_bins * sizeof(GLuint);
static_assert(sizeof(Figure) == 96 && sizeof(Troupe::Kind) == 112);

}  // namespace

HordeCuller::HordeCuller()
    : survey_(gl::make_compute_program("horde_cull", "SURVEY")),
      plan_(gl::make_compute_program("horde_cull", "PLAN")),
      place_(gl::make_compute_program("horde_cull", "PLACE")),
      census_(gl::make_storage(horde_census_bytes)) {}

Slice HordeCuller::figures(std::size_t member) const {
    return {figures_, static_cast<GLintptr>(member), sizeof(Figure), static_cast<GLsizei>(capacity_)};
}

Slice HordeCuller::commands(std::size_t first, std::size_t count) const {
    return {census_, static_cast<GLintptr>(first * sizeof(DrawCommand)), sizeof(DrawCommand),
            empty() ? 0 : static_cast<GLsizei>(count)};
}

void HordeCuller::set_uniforms(Device& device, const Scene& scene, const Sight& sight, const Troupe& troupe) {
    const Preset& preset = device.preset;
    // Detail gives way quickly and comes back slowly. After a jump in time there is nothing to ease from.
    const float passed = scene.time - std::exchange(last_time_, scene.time).value_or(scene.time + 1.0f);
    const auto share = [passed](float seconds) {
        return passed < 0.0f || passed > 0.5f ? 1.0f : saturate(passed / seconds);
    };
    const CullUniforms uniforms{.planes = sight.planes(),
                                .lod_pixels = {preset.lod_pixels[0], preset.lod_pixels[1],
                                               preset.lod_pixels[2], preset.impostor_pixels},
                                .least_pixels = preset.lod_pixels[3],
                                .band = preset.lod_band,
                                .pixels_at_one_metre = sight.pixels_at_one_metre(),
                                .margin = preset.body_shadow_size > 0 ? ShadePass::shadow_length : 0.0f,
                                .lag = scene.lag,
                                .seconds_back = scene.lag * scene.game.last_step(),
                                .tighten = share(0.15f),
                                .loosen = share(0.8f),
                                .rows = feed_.rows(),
                                .capacity = feed_.capacity(),
                                .kind_count = static_cast<std::uint32_t>(troupe.kinds().size()),
                                .triangle_budget = preset.horde_triangles,
                                .views = static_cast<std::uint32_t>(sight.view_count()),
                                .dissolved = share(0.3f)};
    device.stream.write(std::span(&uniforms, 1)).bind_as(GL_UNIFORM_BUFFER, cull_uniforms_binding);
}

void HordeCuller::run(Device& device, const Scene& scene, const Sight& sight, const Troupe& troupe) {
    feed_.send(device, scene, troupe);
    if (empty()) return;
    if (capacity_ != feed_.capacity()) {
        capacity_ = feed_.capacity();
        tickets_ = gl::make_storage(capacity_ * sizeof(GLuint));
        levels_ = gl::make_storage(capacity_ * sizeof(float));
        figures_ = gl::make_storage(capacity_ * sizeof(Figure));
    }
    set_uniforms(device, scene, sight, troupe);
    troupe.use_with(place_);
    feed_.bind();
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, kinds_binding, troupe.kind_table());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, tickets_binding, tickets_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, horde_census_binding, census_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, figures_binding, figures_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, levels_binding, levels_);
    const auto dispatch = [](GLuint kernel, GLuint threads) {
        glUseProgram(kernel);
        glDispatchCompute((threads + cull_threads - 1) / cull_threads, 1, 1);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    };
    dispatch(survey_, feed_.rows());
    dispatch(plan_, 1);
    dispatch(place_, feed_.rows());
    glMemoryBarrier(GL_COMMAND_BARRIER_BIT | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
}

}  // namespace swathe::render
