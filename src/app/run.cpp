#include "app/run.hpp"

#include "app/caveats.hpp"
#include "core/time.hpp"
#include "ui/screens.hpp"

namespace swathe::app {
namespace {

std::string credit_of(const level::Stage* stage) {
    return stage != nullptr && stage->scenery ? stage->scenery->credit : "";
}

}  // namespace

Run::Run(const Plan& plan, crowd::Workers& workers)
    : plan_(plan),
      game_(plan.setup, workers),
      bot_(plan.setup.seed, plan.bot.value_or(game::Habit::mixed)),
      debris_(game_.horde().roster(), plan.setup.seed, workers),
      hud_({game_.player().health(), ui::read_gun(game_), game_.player().dash_charges(),
            credit_of(plan.setup.stage.get()), !plan.setup.stage, plan.setup.vr}) {
    if (!plan.replay) return;
    haunting_.follow(playback_.emplace(plan.replay, plan.misfit));
    ui::paint_credit(credit_alone_, hud_.credit());
}

void Run::set_comfort(const view::Comfort& comfort) {
    comfort_ = comfort;
    camera_.set_comfort(comfort);
    hands_.set_comfort(comfort);
    tracked_hands_.set_comfort(comfort);
    hud_.set_comfort(comfort);
}

void Run::tick(const game::Command& person) {
    if (playback_ && playback_->ended()) return;
    last_look_ = {game_.player().yaw(), game_.player().pitch()};
    const glm::vec3 port = game_.setup().vr ? view::TrackedHands::ejection_port(game_)
                                            : hands_.ejection_port(lens().field_of_view);
    game::Command command;
    times_.time_tick([&](Laps& laps) {
        command = tick_game(person, laps);
        debris_.step(game_.events(), game_.level(), debris::shooter_of(game_.player(), port),
                     game_.last_step());
        laps.end(Lap::debris);
    });
    times_.time(Lap::effects, [&] { show_tick(command); });
}

game::Command Run::tick_game(const game::Command& person, Laps& laps) {
    if (playback_) {
        const std::size_t said = playback_->remark().size();
        const std::optional<game::Command> command = playback_->tick(game_, &laps);
        if (command) recording_.add(*command, game_);
        haunting_.follow(*playback_);
        if (playback_->remark().size() > said) warn_about(playback_->replay(), playback_->remark());
        return command.value_or(game::Command());
    }
    const game::Command command = game::as_recorded(plan_.script ? plan_.script->at(game_.ticks())
                                                    : plan_.bot  ? bot_.decide(game_)
                                                                 : person);
    laps.end(Lap::bot);
    game_.tick(command, &laps);
    recording_.add(command, game_);
    return command;
}

std::string Run::replay_bytes(const game::Occasion& occasion) const {
    if (shows_only_a_ghost()) return playback_->replay().file;
    return recording_.file(
        {.program = SWATHE_VERSION, .setup = plan_.setup, .sources = plan_.sources, .occasion = occasion},
        game_);
}

void Run::sound_through(audio::Soundscape& soundscape) {
    times_.time(Lap::sound, [&] { soundscape.hear(game_.events(), sound_scene()); });
}

void Run::show_tick(const game::Command& command) {
    camera_.follow(game_);
    const view::Lens now = lens();
    const bool vr = game_.setup().vr;
    if (vr) {
        tracked_hands_.follow(game_);
    } else {
        hands_.follow(game_, now);
    }
    const glm::vec3 muzzle = vr ? tracked_hands_.muzzle() : hands_.muzzle(now.field_of_view);
    trail_.follow(game_);
    decals_.follow(game_);
    blasts_.show(game_.events(), (vr ? game_.player().aim() : now.eye).apply(muzzle), game_.time_at(1.0f));
    effects_.follow(game_, now.eye, muzzle, debris_.fallen());
    aftermath_.show(game_, debris_, effects_, camera_);
    const movement::MoveState& motion = game_.player().motion();
    effects_.show_speed(motion.position, motion.velocity, motion.mode == movement::Mode::slide);
    // A few destinations are goals for the player. More are places for civilians to go.
    constexpr std::size_t most_beacons = 4;
    if (game_.level().stage() && game_.level().stage()->destinations.size() <= most_beacons &&
        game_.ticks() % (ticks_per_second / 2) == 1) {
        for (const glm::vec3 destination : game_.level().stage()->destinations)
            effects_.show_beacon(destination);
    }
    hud_.follow(game_, command);
    if (const std::optional<float> lead = haunting_.lead(game_)) hud_.set_lead(*lead);
}

view::Lens Run::lens(float lag, std::optional<glm::vec2> look) const {
    if (const std::optional<Transform> chase = haunting_.camera(game_, lag))
        return {.eye = *chase, .field_of_view = comfort_.field_of_view};
    if (const std::optional<game::Tracking>& tracking = game_.player().tracking()) {
        view::Lens between =
            lens(lag, mix(game_.player().last_tracking(), *tracking, 1.0f - lag), std::nullopt);
        between.lead = -lag;
        return between;
    }
    const glm::vec2 own{game_.player().yaw(), game_.player().pitch()};
    const glm::vec2 turn{wrap_degrees(own.x - last_look_.x), own.y - last_look_.y};
    return camera_.lens(game_, look.value_or(own - turn * lag), lag);
}

view::Lens Run::lens(float lag, const game::Tracking& tracking, std::optional<float> yaw) const {
    constexpr float with_hands_in_sight = 90.0f;  // degrees, for those who watch on a screen
    const Transform room = game_.player().room(lag, yaw);
    const game::Tracking wearer = tracking.placed_in(room);
    const view::Lens flat = camera_.lens(game_, {}, lag);
    return {.eye = wearer.head,
            .height = tracking.head.position.y,
            .field_of_view = std::max(comfort_.field_of_view, with_hands_in_sight),
            .pain = flat.pain,
            .focus = flat.focus,
            .wearer = wearer,
            .room = room,
            .lead = 1.0f - lag};
}

std::optional<view::Beam> Run::beam(const view::Lens& lens, float lag) const {
    if (!game_.setup().vr) return view::beam_of(game_, lens, hands_.muzzle(lens.field_of_view, lag), lag);
    return view::beam_of(game_, lens.wearer ? lens.wearer->gun.pose : game_.player().aim(),
                         -tracked_hands_.muzzle(lag).z, lag);
}

render::Scene Run::scene(float lag, const view::Lens& lens) {
    // What the player's weapons leave goes with the player, and not with a wearer who only looks on.
    const view::Lens players = lens.wearer && !lens.room ? this->lens(lag) : lens;
    render::Scene scene{game_,
                        debris_,
                        effects_,
                        lag,
                        game_.time_at(lag),
                        lens.pain,
                        lens.wearer ? tracked_hands_.pose(game_, *lens.wearer, lag) : hands_.pose(lag),
                        &hud_.draw_list(),
                        trail_.ribbons(players, lag),
                        lens.focus,
                        &decals_,
                        beam(game_.setup().vr ? lens : players, lag),
                        blasts_.latest()};
    scene.comfort = comfort_;
    scene.ghost = haunting_.figure(game_, lag);
    if (lens.wearer) {
        scene.overlay = nullptr;
        scene.visor = {.hud = hud_.panels(*lens.wearer, lag), .blackout = game_.blindness(lens.eye.position)};
    }
    if (shows_only_a_ghost()) {
        scene.hands.reset();
        scene.overlay = &credit_alone_;
    }
    return scene;
}

audio::Scene Run::sound_scene() const {
    const crowd::Agents& agents = game_.horde().crowd().agents();
    const auto live = [&agents](const std::vector<float>& column) {
        return std::span(column).first(agents.count);
    };
    const game::RayGun& gun = game_.arsenal().ray_gun();
    std::optional<glm::vec3> beam_end;
    if (gun.state() == game::RayGun::State::beaming && gun.beam().length < game_.tuning().raygun.range)
        beam_end = gun.beam().at(gun.beam().length);
    return {game_.player().eye(),
            live(agents.x),
            live(agents.y),
            live(agents.z),
            live(agents.pace),
            game_.ticks() > 0 ? game_.last_step() / tick_seconds : 1.0f,
            debris_.fallen(),
            debris_.fresh_cuts(),
            debris_.impacts(),
            debris_.casings().bounces(),
            beam_end,
            &game_.level().world(),
            game_.horde().bolts().all(),
            audio::standing_of(game_),
            audio::hands_of(game_)};
}

}  // namespace swathe::app
