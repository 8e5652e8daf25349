#include "ui/hud.hpp"

#include <utility>

#include "game/game.hpp"
#include "ui/hud/recolour.hpp"
#include "ui/screens.hpp"

namespace swathe::ui {
namespace {

template <class Part, class Fact>
bool tell(Part& part, const Fact& fact, float now) {
    if constexpr (requires { part.take(fact, now); }) return part.take(fact, now);
    return false;
}

template <class... Parts>
bool tell_all(const game::Event& event, float now, Parts&... parts) {
    return std::visit([&](const auto& fact) { return (int{tell(parts, fact, now)} + ...) > 0; }, event);
}

}  // namespace

Hud::Hud(const HudStart& start)
    : credit_(start.credit), gauges_(start.health, start.gun, start.dash_charges), banner_(start.arena) {}

void Hud::follow(const game::Game& game, const game::Command& command) {
    constexpr int ticks_per_survey = 12;
    const game::Tuning& tuning = game.tuning();
    read(game.events(), game.player().position(), static_cast<float>(game.clock()) - game.last_step());
    set_gun(read_gun(game, command.held));
    set_fight(read_fight(game));
    set_cut_angle(game.arsenal().blade().swing().angle);
    stale_ |= gauges_.set_limits(tuning.player.health, tuning.movement.dash_charges);
    if (comfort_.captions && game.ticks() % ticks_per_survey == 0) {
        if (const auto crowd = find_unseen_crowd(game))
            stale_ |= captions_.hear(Captions::Sound::crowd, crowd, now_);
    }
    if (!coach_.teaching()) return;
    const glm::vec2 look{command.yaw, command.pitch};
    const float turn = glm::distance(look, std::exchange(last_look_, look).value_or(look));
    stale_ |= coach_.follow(read_practice(game, command, turn, coach_.known()),
                            comfort_.hints ? &prompts_ : nullptr, now_);
}

void Hud::read(std::span<const game::Event> events, glm::vec3 player, float now) {
    now_ = now;
    stale_ |= race_.follow(player, now);
    stale_ |= warnings_.follow(player, now);
    stale_ |= captions_.follow(player, now);
    stale_ |= banner_.expire(now);
    for (const game::Event& event : events) {
        stale_ |=
            tell_all(event, now, sights_, gauges_, scoreboard_, style_, banner_, race_, warnings_, coach_);
        stale_ |= comfort_.captions && captions_.take(event, now);
    }
}

void Hud::set_gun(const GunReadout& gun) {
    stale_ |= sights_.set_gun(gun, now_);
    stale_ |= gauges_.set_gun(gun, now_);
    stale_ |= comfort_.captions && captions_.set_gun(gun, now_);
}

void Hud::set_fight(const FightReadout& fight) {
    stale_ |= scoreboard_.set_fight(fight);
    stale_ |= style_.set_fight(fight, now_);
    stale_ |= warnings_.watch(fight.bolts);
    stale_ |= introductions_.follow(fight.alive, banner_.showing(), now_);
}

void Hud::set_comfort(const view::Comfort& comfort) {
    stale_ |= std::exchange(comfort_, comfort) != comfort;
}

void Hud::set_prompts(const view::Prompts& prompts) {
    if (prompts == prompts_) return;
    prompts_ = prompts;
    stale_ = true;
}

const view::DrawList& Hud::draw_list() {
    if (!std::exchange(stale_, false)) return list_;
    list_.start_again();
    scaled_ = 0;
    if (gauges_.alive() && !race_.finished()) paint_parts();
    paint_credit(list_, credit_);
    scale_latest(comfort_.hud_scale);
    for (view::Quad& quad : list_.quads) quad.animation.pop *= comfort_.flashes;
    recolour(list_.quads, comfort_.palette);
    return list_;
}

std::span<const view::Panel> Hud::panels(const game::Tracking&, float) {
    return {};
}

// What is large already grows less, to leave room for the rest.
void Hud::paint_parts() {
    constexpr float narrowest_half = 480.0f;  // units, of view::hud_frame()
    const float scale = comfort_.hud_scale;
    sights_.paint(list_, now_);
    gauges_.paint(list_, prompts_, comfort_.flashes);
    if (race_.running()) {
        race_.paint(list_);
    } else {
        scoreboard_.paint(list_, comfort_.flashes);
        style_.paint(list_);
    }
    if (comfort_.captions) captions_.paint(list_, 30.0f - narrowest_half / scale);
    if (comfort_.hints && coach_.card() && !gauges_.complaining()) coach_.card()->paint(list_, prompts_);
    scale_latest(scale);

    if (banner_.showing()) banner_.paint(list_);
    if (comfort_.hints) introductions_.paint(list_);
    scale_latest(std::min(scale, 1.0f));
    warnings_.paint(list_);
    scale_latest(std::clamp(scale, 0.8f, 1.0f));
}

void Hud::scale_latest(float scale) {
    for (view::Quad& quad : std::span(list_.quads).subspan(scaled_)) {
        for (glm::vec2* length : {&quad.corner, &quad.across, &quad.down, &quad.animation.pivot})
            *length *= scale;
        quad.finish.softness *= scale;
    }
    scaled_ = list_.quads.size();
}

}  // namespace swathe::ui
