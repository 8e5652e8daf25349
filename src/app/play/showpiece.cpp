#include "app/play/showpiece.hpp"

#include "core/time.hpp"

namespace swathe::app {
namespace {

Plan plan_a_showpiece(std::uint64_t seed, int enemies) {
    RunOptions options;
    options.seed = seed;
    options.horde = enemies;
    options.invulnerable = true;
    return Plan(options);
}

}  // namespace

Showpiece::Showpiece(std::uint64_t seed, int enemies, crowd::Workers& workers)
    : plan_(plan_a_showpiece(seed, enemies)), run_(plan_, workers), bot_(seed, game::Habit::mixed) {}

void Showpiece::tick() {
    constexpr std::int64_t ticks_a_layout = 30 * ticks_per_second;
    constexpr float catching_up = 0.35f;  // share of the way, each second
    game::Command command = bot_.decide(run_.game());
    command.held.set(game::Control::reshape, (run_.game().ticks() + 1) % ticks_a_layout == 0);
    run_.tick(command);
    track_.add(run_.game().footprint());
    if (!runner_) runner_.emplace(track_, false);
    runner_->catch_up();
    last_subject_ = subject_;
    subject_ =
        glm::mix(subject_, 0.6f * horizontal(run_.game().player().position()), catching_up * tick_seconds);
}

bool Showpiece::spent() const {
    return run_.game().ticks() > std::int64_t{15} * 60 * ticks_per_second;
}

view::Lens Showpiece::lens(float lag) const {
    constexpr float distance = 24.0f, height = 14.0f;  // m
    constexpr float degrees_a_second = 2.0f;
    constexpr float aside = 14.0f;  // degrees, which keep the fight clear of the menu
    const double seconds =
        (static_cast<double>(run_.game().ticks()) - static_cast<double>(lag)) / ticks_per_second;
    const float bearing =
        degrees_a_second * static_cast<float>(std::fmod(seconds, 360.0 / double{degrees_a_second}));
    const glm::vec3 away = look_rotation(bearing, 0.0f) * glm::vec3(0.0f, height, distance);
    return {.eye = {glm::mix(subject_, last_subject_, lag) + away, look_rotation(bearing + aside, -16.0f)},
            .field_of_view = 55.0f};
}

Transform Showpiece::vantage() {
    return {{0.0f, 7.0f, 22.0f}};
}

render::Scene Showpiece::scene(float lag, const view::Lens& lens) {
    render::Scene scene = run_.scene(lag, lens);
    if (!lens.wearer) scene.hands.reset();
    scene.visor = {};
    scene.overlay = nullptr;
    scene.pain = scene.focus = 0.0f;
    if (runner_)
        scene.ghost = &runner_->figure(track_.seconds() - static_cast<double>(lag * run_.game().last_step()));
    return scene;
}

}  // namespace swathe::app
