#include <doctest/doctest.h>

#include <numeric>

#include "core/time.hpp"
#include "render/frame_uniforms.hpp"
#include "render/gpu.hpp"
#include "render/light_maps.hpp"
#include "render/passes/civilian_pass.hpp"
#include "support/mallocs.hpp"

using namespace swathe;

namespace {

constexpr glm::ivec2 street_size{320, 180};
constexpr render::Preset street_preset = render::preset_for(view::Quality::low);

view::View street_view(glm::vec3 eye, float yaw = 0.0f) {
    return view::centred_view({eye, look_rotation(yaw)}, 60.0f, 16.0f / 9.0f);
}

// In rows that run away along -Z from `nearest`, and facing back.
std::vector<game::Civilian> rows_of_people(int across, int deep, float spacing, float nearest) {
    std::vector<game::Civilian> people(static_cast<std::size_t>(across) * deep);
    for (int i = 0; i < across * deep; ++i) {
        const int row = i / across;
        people[i] = {
            .position = {spacing * (static_cast<float>(i % across) - 0.5f * static_cast<float>(across - 1)),
                         0.0f, -nearest - spacing * static_cast<float>(row)},
            .heading = {0.0f, 0.0f, 1.0f},
            .looks = static_cast<std::uint32_t>(i)};
    }
    return people;
}

// Someone who is followed at four frames to a tick, as on a fast display.
struct Followed {
    static constexpr int frames_a_tick = 4;

    render::Throng throng;
    game::Civilian one{.position = {0.0f, 0.0f, -5.0f}};
    float time = 0.0f;
    std::vector<glm::vec3> toes, wrists;  // the left ones, in each frame

    void go(float speed, float seconds, float slope = 0.0f) {
        for (int tick = 0; tick < static_cast<int>(seconds * ticks_per_second); ++tick) {
            one.velocity = (one.heading + up * slope) * speed;
            one.position += one.velocity * tick_seconds;
            one.travelled += speed * tick_seconds;
            time += tick_seconds;
            for (int frame = frames_a_tick - 1; frame >= 0; --frame)
                watch(tick_seconds * static_cast<float>(frame) / frames_a_tick);
        }
    }
    void watch(float behind) {
        const view::View view = street_view(one.position + glm::vec3(0.0f, 1.0f, 4.0f));
        throng.gather({&one, 1}, render::Sight({&view, 1}, 1080), street_preset, time - behind, behind);
        REQUIRE(throng.members().size() == 1);
        toes.push_back(place_of("left_toes"));
        wrists.push_back(place_of("left_hand"));
    }
    // As the shader has it.
    [[nodiscard]] glm::vec3 place_of(std::string_view name) const {
        const std::vector<mesh::Joint>& skeleton = forge::townsfolk().model.skeleton;
        const auto joint = std::ranges::find(skeleton, name, &mesh::Joint::name) - skeleton.begin();
        glm::vec3 bound{0.0f};
        for (auto at = joint; at >= 0; at = skeleton[at].parent) bound += skeleton[at].rest.position;
        const auto in_frame = [&](float frame) {
            return glm::mix(throng.poses().pose(std::floor(frame))[joint].apply(bound),
                            throng.poses().pose(std::ceil(frame))[joint].apply(bound), glm::fract(frame));
        };
        const render::Passerby& figure = throng.members().front().figure;
        const glm::vec3 at = glm::mix(in_frame(figure.frames.x), in_frame(figure.frames.y), figure.frames.z);
        return figure.position + look_rotation(180.0f) * at * figure.scale;
    }
};

}  // namespace

TEST_CASE("a civilian's planted foot stays put in the world at any pace, between ticks too") {
    Followed followed;
    for (const float speed : {1.0f, 1.4f, 1.8f, 4.0f, 6.0f}) {
        CAPTURE(speed);
        ++followed.one.looks;
        followed.go(speed, 0.6f);
        followed.toes.clear();
        followed.go(speed, 1.5f);
        const float ground = std::ranges::min(followed.toes, {}, &glm::vec3::y).y + 0.0005f;
        std::vector<float> slides;
        for (std::size_t i = 1; i < followed.toes.size(); ++i) {
            if (std::max(followed.toes[i].y, followed.toes[i - 1].y) < ground)
                slides.push_back(glm::distance(followed.toes[i], followed.toes[i - 1]));
        }
        REQUIRE(slides.size() > followed.toes.size() / 8);
        const float covered =
            speed * tick_seconds / Followed::frames_a_tick * static_cast<float>(slides.size());
        CHECK(std::reduce(slides.begin(), slides.end()) < 0.02f * covered);
    }
}

TEST_CASE("a civilian who starts, bolts and stops within a tick still moves smoothly") {
    Followed followed;
    for (const float speed : {0.0f, 1.4f, 5.0f, 0.0f, 5.0f, 1.4f, 0.0f}) followed.go(speed, 0.7f);
    for (const std::vector<glm::vec3>* path : {&followed.toes, &followed.wrists}) {
        float furthest = 0.0f;
        for (std::size_t i = 1; i < path->size(); ++i)
            furthest = std::max(furthest, glm::distance((*path)[i], (*path)[i - 1]));
        CHECK(furthest < 0.08f);  // a sprinter's foot goes 0.065 m in a frame
    }
}

TEST_CASE("a civilian's footing follows a hill, and keeps to it while they stand") {
    Followed followed;
    followed.go(1.4f, 0.2f);
    const render::Passerby& figure = followed.throng.members().front().figure;
    CHECK(figure.slope == 0.0f);
    followed.go(1.4f, 1.5f, 0.25f);
    CHECK(figure.slope == doctest::Approx(0.25f).epsilon(0.01));
    followed.go(0.0f, 1.0f);
    CHECK(figure.slope == doctest::Approx(0.25f).epsilon(0.01));
}

TEST_CASE("of 100,000 civilians only those in some view are shown, finer when nearer, within budget") {
    const std::vector<game::Civilian> people = rows_of_people(250, 400, 2.5f, -500.0f);
    render::Throng throng;
    const auto shown_by = [&](const std::vector<view::View>& views) {
        throng.gather(people, render::Sight(views, 360), street_preset, 0.0f, 0.0f);
        return throng.members().size();
    };
    const glm::vec3 eye{0.0f, 1.6f, 1.0f};
    const std::size_t both_ways = shown_by({street_view(eye), street_view(eye, 180.0f)});
    const std::size_t ahead = shown_by({street_view(eye)});
    CHECK(ahead > 1000);
    CHECK(ahead < 3000);
    CHECK(both_ways > ahead * 19 / 10);

    std::vector<render::Throng::Member> members(throng.members().begin(), throng.members().end());
    std::ranges::sort(members, std::greater{}, &render::Throng::Member::pixels);
    CHECK(std::ranges::is_sorted(members, {}, &render::Throng::Member::lod));
    CHECK(members.front().lod <= 1);
    CHECK(members.back().lod == forge::Townsfolk::cut_out);
    std::size_t triangles = 0;
    for (const render::Throng::Member& member : members) {
        if (member.lod < forge::Townsfolk::cut_out)
            triangles += forge::townsfolk().triangles_of({.pieces = member.pieces}, member.lod);
    }
    CHECK(triangles < street_preset.horde_triangles * 11 / 10);

    const view::View elsewhere = street_view(eye + glm::vec3(200.0f, 0.0f, 0.0f), 70.0f);
    const std::size_t before = test::mallocs();
    throng.gather(people, render::Sight({&elsewhere, 1}, 1080), street_preset, 1.0f, 0.0f);
    CHECK(test::mallocs() == before);
    CHECK(throng.members().size() > both_ways);
}

TEST_CASE("civilians are pictured in varied colours, and one who brushes the eye does not hide them") {
    const test::Gpu gpu;
    render::Device device{street_preset};
    device.preset.horde_triangles = 1'000'000;
    render::CivilianPass pass(device.preset);
    const render::gl::Target target = render::gl::make_target(street_size, GL_RGBA8, GL_DEPTH_COMPONENT32F);
    const render::LightMaps maps(device.preset);
    maps.bind_textures();
    const view::View view = street_view(up * 1.6f);
    const auto picture_of = [&](std::span<const game::Civilian> people) {
        device.begin_frame();
        test::frame_for(view).bind(device.stream);
        pass.prepare(device, people, render::Sight({&view, 1}, street_size.y), 0.0f, 0.0f);
        render::gl::begin_solids();
        target.bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        pass.draw_bodies(device);
        device.stream.end_frame();
        return target.read().pixels;
    };
    std::vector<game::Civilian> people = rows_of_people(12, 2, 0.6f, 4.0f);
    const std::vector<glm::u8vec4> picture = picture_of(people);
    // Each order of red, green and blue is a sixth of the colour wheel.
    std::array<int, 8> hues{};
    for (const glm::u8vec4 texel : picture) {
        if (std::max({texel.r, texel.g, texel.b}) > 2 * std::min({texel.r, texel.g, texel.b}) + 8)
            ++hues[(texel.r > texel.g ? 1 : 0) + (texel.g > texel.b ? 2 : 0) + (texel.b > texel.r ? 4 : 0)];
    }
    CHECK(std::ranges::count_if(hues, [](int pixels) { return pixels > 60; }) >= 5);

    const auto pixels_changed = [&] {
        return std::inner_product(
            picture.begin(), picture.end(), picture_of(people).begin(), 0, std::plus{},
            [](glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) > 4.0f ? 1 : 0; });
    };
    people.push_back({.position = {0.0f, 0.0f, -0.3f}});
    CHECK(pixels_changed() < 20);
    people.back().position.z = -0.9f;
    CHECK(pixels_changed() > 3000);
}

TEST_CASE("a civilian who comes near dissolves from one LOD to the next, and then has only that one") {
    render::Throng throng;
    std::vector<game::Civilian> one = rows_of_people(1, 1, 1.0f, 40.0f);
    const view::View view = street_view(up * 1.6f);
    int frame = 0;
    const auto next = [&] {
        throng.gather(one, render::Sight({&view, 1}, 1080), street_preset,
                      static_cast<float>(++frame) * tick_seconds, 0.0f);
        return throng.members().front();
    };
    const std::uint8_t far = next().lod;
    one[0].position.z = -3.0f;
    float left = 1.1f;
    for (int i = 0; i < 15; ++i) {
        const render::Throng::Member member = next();
        CHECK(member.lod < far);
        CHECK(member.lod_before == far);
        CHECK(member.figure.dissolve.x < left);
        left = member.figure.dissolve.x;
    }
    for (int i = 0; i < 5; ++i) next();
    CHECK(next().lod_before == 0);
    CHECK(next().figure.dissolve.x == 0.0f);
}
