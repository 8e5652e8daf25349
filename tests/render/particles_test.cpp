#include <doctest/doctest.h>

#include "render/gpu.hpp"
#include "render/particle_pool.hpp"
#include "support/near.hpp"
#include "view/bursts.hpp"
#include "view/effects.hpp"

using namespace swathe;
using render::gl::read_back;
using test::Near;
using view::Burst;
using view::Particle;

namespace {

struct Seen {
    Particle birth;
    glm::vec3 position;
};

// A pool, and what it would draw.
struct Sky {
    render::Preset preset;
    render::Stream stream;
    render::ParticlePool pool{preset};

    explicit Sky(view::Quality quality = view::Quality::low) : preset(render::preset_for(quality)) {}

    void advance(const std::shared_ptr<const view::BurstQueue>& bursts, float time) {
        stream.begin_frame();
        pool.advance(stream, bursts, time);
        stream.end_frame();
    }
    [[nodiscard]] std::vector<Seen> at(const std::shared_ptr<const view::BurstQueue>& bursts, float time) {
        advance(bursts, time);
        std::vector<Seen> seen;
        if (pool.empty()) return seen;
        const auto particles = read_back<Particle>(pool.particles(), preset.most_particles);
        const auto places = read_back<std::array<glm::vec4, 2>>(pool.places(), preset.most_particles);
        for (const GLuint slot :
             read_back<GLuint>(pool.living(), read_back<GLuint>(pool.command(), 1)[0] / 6))
            seen.push_back({particles.at(slot), places.at(slot)[0]});
        REQUIRE(glGetError() == GL_NO_ERROR);
        return seen;
    }
};

struct Bursting {
    test::Gpu gpu;
    std::shared_ptr<view::BurstQueue> bursts = std::make_shared<view::BurstQueue>();
};

}  // namespace

TEST_CASE_FIXTURE(Bursting,
                  "ten requests keep 100,000 particles alive on the high preset, and fewer on the others") {
    for (int i = 0; i < 10; ++i)
        bursts->add({.like = {.life = 2.0f}, .count = 100.0f, .extra = 9900.0f, .scatter = 1.0f});
    const std::vector<Seen> seen = Sky(view::Quality::high).at(bursts, 1.0f);
    CHECK(seen.size() == 100'000);
    // They fill a ball evenly, so an eighth are within half its radius.
    const auto inner =
        std::ranges::count_if(seen, [](const Seen& one) { return glm::length(one.position) < 0.5f; });
    CHECK(static_cast<float>(inner) == Near{12'500.0f, 400.0f});
    CHECK(Sky(view::Quality::medium).at(bursts, 1.0f).size() == 30'700);
    CHECK(Sky(view::Quality::low).at(bursts, 1.0f).size() == 3970);
}

TEST_CASE_FIXTURE(Bursting, "with the pool full the oldest give way, whether or not a frame saw them") {
    Sky watching;
    for (const float born : {0.0f, 1.0f, 2.0f}) {
        bursts->add({.like = {.born = born, .life = 10.0f}, .count = 5000.0f});
        watching.advance(bursts, born);
    }
    for (const std::vector<Seen>& seen : {watching.at(bursts, 3.0f), Sky().at(bursts, 3.0f)}) {
        REQUIRE(seen.size() == 8192);
        CHECK(seen.front().birth.born == 1.0f);
        CHECK(std::ranges::count(seen, 2.0f, [](const Seen& one) { return one.birth.born; }) == 5000);
    }
}

TEST_CASE_FIXTURE(Bursting, "only the living are drawn, with smoke before sparks") {
    bursts->add({.like = {.life = 1.0f}, .count = 1500.0f});
    bursts->add({.like = {.life = 3.0f}, .count = 70.0f});
    bursts->add({.like = {.born = 1.5f, .life = 1.0f, .shape = Particle::Shape::smoke}, .count = 9.0f});
    Sky sky;
    CHECK(sky.at(bursts, 0.5f).size() == 1570);
    const std::vector<Seen> later = sky.at(bursts, 2.0f);
    REQUIRE(later.size() == 79);
    CHECK(later[8].birth.shape == Particle::Shape::smoke);
    CHECK(later[9].birth.shape == Particle::Shape::streak);
    sky.advance(bursts, 3.0f);
    CHECK(sky.pool.empty());
}

TEST_CASE_FIXTURE(Bursting, "a spark falls, bounces lower, and comes to rest on its floor") {
    bursts->add({.like = {.position = up * 7.0f, .life = 9.0f, .gravity = 10.0f, .floor = 2.0f}});
    Sky sky;
    const auto height_at = [&](float time) { return sky.at(bursts, time).at(0).position.y - 2.0f; };
    CHECK(height_at(0.5f) == Near{3.75f, 1e-3f});
    CHECK(height_at(1.0f) == Near{0.0f, 0.05f});
    const float hop = height_at(1.3f);
    CHECK(hop > 0.4f);
    CHECK(hop < 2.0f);
    CHECK(height_at(8.0f) == Near{0.0f, 0.05f});
}

TEST_CASE_FIXTURE(Bursting, "drag stops what does not fall, unless eddies carry it") {
    for (const float turbulence : {0.0f, 0.5f})
        bursts->add(
            {.like = {.velocity = {6.0f, 0.0f, 0.0f}, .life = 9.0f, .drag = 3.0f, .turbulence = turbulence}});
    Sky sky;
    const std::vector<Seen> before = sky.at(bursts, 4.0f);
    const std::vector<Seen> after = sky.at(bursts, 5.0f);
    CHECK(after.at(0).position.x == Near{2.0f, 1e-3f});
    CHECK(glm::distance(before.at(0).position, after.at(0).position) < 1e-3f);
    CHECK(glm::distance(before.at(1).position, after.at(1).position) > 0.1f);
}

TEST_CASE_FIXTURE(Bursting,
                  "one late frame shows just what 240 a second would have, and a pause changes nothing") {
    Sky smooth;
    for (int frame = 0; frame < 360; ++frame) {
        const float time = static_cast<float>(frame) / 240.0f;
        const view::bursts::Source source{up, up * 3.0f, 8.0f, 0.0f};
        for (Burst burst : {view::bursts::sparks(3.3f, source, up), view::bursts::embers(12.0f, source)}) {
            burst.like.born = time;
            burst.seconds = 1.0f / 60.0f;
            if (frame % 4 == 0) bursts->add(burst);
        }
        smooth.advance(bursts, time);
    }
    const std::vector<Seen> watched = smooth.at(bursts, 1.5f);
    REQUIRE(watched.size() > 100);
    for (const std::vector<Seen>& other : {Sky().at(bursts, 1.5f), smooth.at(bursts, 1.5f)})
        CHECK(std::ranges::equal(watched, other, {}, &Seen::position, &Seen::position));
    CHECK(std::ranges::all_of(watched, [](const Seen& one) { return one.position.y >= 0.0f; }));
}

TEST_CASE_FIXTURE(Bursting, "a new run starts with none of the last one's particles") {
    bursts->add({.like = {.life = 10.0f}, .count = 100.0f});
    Sky sky;
    REQUIRE(sky.at(bursts, 1.0f).size() == 100);
    const auto fresh = std::make_shared<view::BurstQueue>();
    CHECK(sky.at(fresh, 0.0f).empty());
    fresh->add({.like = {.life = 1.0f}, .count = 3.0f});
    CHECK(sky.at(fresh, 0.5f).size() == 3);
}

TEST_CASE_FIXTURE(Bursting, "a cut's sparks fan out in its own plane, the way that the edge went") {
    const Plane plane{up, glm::normalize(glm::vec3(1.0f, 1.0f, 0.0f))};
    const glm::vec3 blow = glm::normalize(glm::vec3(1.0f, -1.0f, 0.0f));
    view::Effects effects;
    effects.show_cut(plane, blow, 0.3f);
    const std::vector<Seen> seen = Sky().at(effects.bursts(), 0.0f);
    CHECK(seen.size() > 30);
    glm::vec3 drift{0.0f};
    for (const Seen& spark : seen) {
        CHECK(std::abs(plane.height_of(spark.position)) < 1e-3f);
        CHECK(std::abs(glm::dot(spark.birth.velocity, plane.normal)) < 0.5f);
        drift += spark.birth.velocity;
    }
    CHECK(glm::dot(glm::normalize(drift), blow) > 0.9f);
}
