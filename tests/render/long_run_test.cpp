#include <doctest/doctest.h>

#include "forge/cloudy_noise.hpp"
#include "render/device.hpp"
#include "render/gpu.hpp"

using namespace swathe;

TEST_CASE("a bolt's trail is as finely drawn after 18 hours as at the start") {
    const test::Gpu gpu;
    render::Device device{render::preset_for(view::Quality::low)};
    const render::gl::Program program = render::gl::make_program("orbs", view::Quality::low);
    const render::gl::Target target = render::gl::make_target({256, 64}, GL_RGBA8);
    const Image noise = forge::make_noise(256);
    const render::gl::Texture flames = render::gl::make_texture(GL_TEXTURE_2D, {&noise, 1});
    const view::Orb bolt{.position = {-1.8f, 0.0f, -2.0f}, .radius = 1.0f, .tail = {3.6f, 0.0f, 0.0f}};
    const auto trail_at = [&](float time) {
        render::FrameUniforms frame = test::frame_for({});
        frame.time = time;
        device.begin_frame();
        frame.bind(device.stream);
        device.stream.write(std::span(&bolt, 1)).bind_as(GL_SHADER_STORAGE_BUFFER, 1);
        target.bind();
        glClear(GL_COLOR_BUFFER_BIT);
        glBindTextureUnit(render::noise_unit, flames);
        glUseProgram(program);
        glUniform1f(1, 0.3f);
        device.draw_quads(device.no_vertices, {.count = 1});
        device.stream.end_frame();
        return target.read().pixels;
    };
    // Its flames repeat every two seconds.
    const bool flickers = trail_at(0.0f) != trail_at(1.0f);
    const bool repeats = trail_at(0.0f) == trail_at(18.0f * 3600.0f);
    CHECK(flickers);
    CHECK(repeats);
}
